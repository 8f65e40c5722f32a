//! The server: the HTTP API, the pages, and the games that are being played.
//!
//! ```
//! use slovoteka_lexicon::{Language, WordSource};
//! use slovoteka_web::{Config, Launch};
//!
//! # #[tokio::main]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let folder = tempfile::tempdir()?;
//! let mut config = Config::new(folder.path().into(), WordSource::Builtin(Language::Russian));
//! config.listen = Some("127.0.0.1:0".parse()?);
//! if let Launch::Started(server) = slovoteka_web::launch(config).await? {
//!     println!("{}", server.address().url());
//!     server.run_until(async { /* a stop signal */ }).await;
//! }
//! # Ok(())
//! # }
//! ```

mod api;
mod app;
mod choice;
mod error;
mod http;
mod instance;
mod launch;
mod limits;
mod link;
mod lists;
mod network;
mod pages;
mod speech;
mod tables;
mod thinkers;
mod token;
mod view;

pub use instance::Address;
pub use launch::{Config, Launch, LaunchError, Server, launch};
pub use limits::{BadLimitFactor, LimitFactor};
pub use network::{BadPublicUrl, PublicUrl};
