//! Accepting connections, and letting them finish at the end.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket};

use crate::app::Shared;

const BACKLOG: u32 = 4096;
const HEADER_PATIENCE: Duration = Duration::from_secs(15);
const FAREWELL_PATIENCE: Duration = Duration::from_secs(3);
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);

pub(crate) fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // Lets a restart take its port back at once. On Windows it would allow stealing a port instead.
    socket.set_reuseaddr(cfg!(not(windows)))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Serves until the app stops.
pub(crate) async fn serve(listener: TcpListener, app: &Shared) {
    let service = TowerToHyperService::new(super::router(app));
    let open = GracefulShutdown::new();
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(HEADER_PATIENCE);
    let accept = async {
        loop {
            match listener.accept().await {
                Ok((stream, _)) => {
                    // Without it a pushed move may wait for the last one's acknowledgement.
                    let _ = stream.set_nodelay(true);
                    tokio::spawn(
                        open.watch(builder.serve_connection(TokioIo::new(stream), service.clone())),
                    );
                }
                Err(error) => {
                    tracing::warn!(%error, "a connection was not accepted");
                    tokio::time::sleep(ACCEPT_PAUSE).await;
                }
            }
        }
    };
    tokio::select! {
        () = accept => {}
        () = app.stopped() => {}
    }
    drop(listener);
    // Whatever has not finished by then is cut off; answered turns are on disk already.
    let _ = tokio::time::timeout(FAREWELL_PATIENCE, open.shutdown()).await;
}
