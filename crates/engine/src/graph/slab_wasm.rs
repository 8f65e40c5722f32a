//! The slab where memory cannot be mapped.

use std::ops::{Deref, DerefMut};

use bytemuck::Pod;

/// A zeroed slice on the heap.
pub(crate) struct Slab<T>(Box<[T]>);

impl<T: Pod> Slab<T> {
    pub(super) fn zeroed(len: usize) -> Self {
        Self(vec![T::zeroed(); len].into())
    }
}

impl<T> Deref for Slab<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for Slab<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}
