//! Links for other devices, each with its QR code.

use qrcodegen::{QrCode, QrCodeEcc};
use serde::Serialize;
use utoipa::ToSchema;

/// The blank border that scanners need, in modules.
const MARGIN: i32 = 4;

/// Where to send people.
#[derive(Clone, Debug, Default)]
pub struct Origins {
    reachable: bool,
    urls: Vec<String>,
    /// Where there is no server: the address of the site's Hangman page.
    pub(crate) site: Option<String>,
}

impl Origins {
    /// Each of `urls` is as `http://HOST:PORT`, the likeliest first. They are `reachable` if another
    /// device can connect at all.
    pub fn new(urls: Vec<String>, reachable: bool) -> Self {
        Self { reachable, urls, site: None }
    }

    /// Those of a static site, given the whole address of its Hangman page. No game there can be
    /// reached from another device, but words can travel inside a link to that page.
    pub fn of_site(hangman_page: String) -> Self {
        Self { site: Some(hangman_page), ..Self::default() }
    }
}

/// One page under each of the server's addresses.
#[derive(Serialize, ToSchema)]
pub(crate) struct Links {
    /// False while the server listens on loopback alone.
    reachable: bool,
    /// The likeliest first.
    links: Vec<Link>,
}

#[derive(Serialize, ToSchema)]
struct Link {
    url: String,
    qr: Qr,
}

/// A QR code as an SVG path in a square of `size` units, margin included.
#[derive(Default, Serialize, ToSchema)]
struct Qr {
    size: i32,
    path: String,
}

impl Links {
    pub(crate) fn to(path: &str, origins: Origins) -> Self {
        let link = |origin| {
            let url = format!("{origin}{path}");
            Link { qr: Qr::of(&url).unwrap_or_default(), url }
        };
        Self { reachable: origins.reachable, links: origins.urls.iter().map(link).collect() }
    }
}

impl Qr {
    /// None if `text` is longer than any code can hold.
    fn of(text: &str) -> Option<Self> {
        let code = QrCode::encode_text(text, QrCodeEcc::Medium).ok()?;
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let runs = modules.filter(|&(x, y)| code.get_module(x, y) && !code.get_module(x - 1, y));
        let draw = |(x, y)| {
            let length = (x..).take_while(|&x| code.get_module(x, y)).count();
            format!("M{} {}h{length}v1h-{length}z", x + MARGIN, y + MARGIN)
        };
        Some(Self { size: code.size() + 2 * MARGIN, path: runs.map(draw).collect() })
    }
}
