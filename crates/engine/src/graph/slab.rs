//! Memory for large arrays that are read at random.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use bytemuck::Pod;
use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

/// A zeroed slice, in huge pages where the system gives them. With small pages, much of a search's
/// time goes on translating addresses.
pub(crate) struct Slab<T> {
    map: MmapMut,
    bytes: std::ops::Range<usize>,
    items: PhantomData<T>,
}

impl<T: Pod> Slab<T> {
    pub(super) fn zeroed(len: usize) -> Self {
        let size = len * size_of::<T>();
        let page = if size > HUGE_PAGE / 4 { HUGE_PAGE } else { align_of::<u64>() };
        let map = MmapMut::map_anon(size.next_multiple_of(page) + page)
            .expect("there is memory for the word graph");
        #[cfg(target_os = "linux")]
        if page == HUGE_PAGE {
            // Only a hint, which the kernel may not know.
            let _ = map.advise(memmap2::Advice::HugePage);
        }
        let start = map.as_ptr().align_offset(page);
        Self { map, bytes: start..start + size, items: PhantomData }
    }
}

impl<T: Pod> Deref for Slab<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.map[self.bytes.clone()])
    }
}

impl<T: Pod> DerefMut for Slab<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.map[self.bytes.clone()])
    }
}
