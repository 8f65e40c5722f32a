//! Released names keep working, with their stored forms.
#![allow(deprecated)]

use slovoteka_erudit::Act::*;
use slovoteka_erudit::Deed::Pass;
use slovoteka_erudit::{EntryKind, EventKind};

#[test]
fn variants_are_imported_through_the_former_names() {
    assert_eq!((Stopped, Pass), (EventKind::Stopped, EntryKind::Pass));
    assert_eq!(serde_json::to_string(&Resigned(1)).unwrap(), r#"{"resigned":1}"#);
}
