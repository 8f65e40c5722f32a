//! The service and its routes in a browser's workers: [`App`] in one, [`Searches`] in another.
//!
//! Whatever only JavaScript can do, they ask of the `platform` object that they are given.
#![cfg(target_family = "wasm")]

mod home;
mod platform;
mod requests;
mod searches;

pub use requests::App;
pub use searches::Searches;
// It is linked for the clock and the randomness that SQLite asks of JavaScript.
use sqlite_wasm_rs as _;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
