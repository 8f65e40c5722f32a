//! Accepting connections, and letting them finish at the end.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ConnectInfo;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio_io_timeout::TimeoutWriter;

use super::{CLIENT_PATIENCE, Site};

const MAX_HEAD_BYTES: usize = 64 << 10;
const FAREWELL_PATIENCE: Duration = Duration::from_secs(3);
const ACCEPT_PAUSE: Duration = Duration::from_millis(250);

/// Serves until the service stops.
pub(crate) async fn serve(site: &Arc<Site>) {
    let open = GracefulShutdown::new();
    tokio::select! {
        () = accept_all(site, &open) => {}
        () = site.service.stopped() => {}
    }
    site.network.listener.shut();
    // Whatever has not finished by then is cut off; answered turns are on disk already.
    let _ = tokio::time::timeout(FAREWELL_PATIENCE, open.shutdown()).await;
}

async fn accept_all(site: &Arc<Site>, open: &GracefulShutdown) {
    let router = TowerToHyperService::new(super::router(site));
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(CLIENT_PATIENCE);
    builder.max_header_size(MAX_HEAD_BYTES);
    loop {
        let (stream, peer) = match site.network.listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!(%error, "a connection was not accepted");
                tokio::time::sleep(ACCEPT_PAUSE).await;
                continue;
            }
        };
        let Some(place) = site.limits.connect(peer.ip()) else {
            tracing::info!(client = %peer.ip(), "too many connections");
            continue;
        };
        // Without it a pushed move may wait for the last one's acknowledgement.
        let _ = stream.set_nodelay(true);
        // A phone that has left the Wi-Fi would count as present, and keep a clock running, for a
        // quarter of an hour. Other systems give up sooner by themselves.
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(CLIENT_PATIENCE));
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(CLIENT_PATIENCE));
        let router = router.clone();
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            router.call(request)
        });
        let io = TokioIo::new(Box::pin(stream));
        let connection = Box::pin(open.watch(builder.serve_connection(io, service)));
        tokio::spawn(async move {
            // A client that hangs up or stalls is no news.
            let _ = connection.await;
            drop(place);
        });
    }
}
