//! The listening socket, which moves between loopback and the local network on one port.

use std::future::poll_fn;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::task::{Poll, Waker};

use parking_lot::Mutex;
use tokio::net::{TcpListener, TcpSocket, TcpStream};

const BACKLOG: u32 = 4096;

pub(crate) fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // Lets a restart take its port back at once. On Windows it would allow stealing a port instead.
    socket.set_reuseaddr(cfg!(not(windows)))?;
    if address.ip() == Ipv6Addr::UNSPECIFIED {
        // Systems differ in whether `[::]` takes IPv4 too.
        socket2::SockRef::from(&socket).set_only_v6(false)?;
    }
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// The addresses to listen on while closed to the network, and while open to it.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    closed: IpAddr,
    open: IpAddr,
}

impl Reach {
    /// The pair that the address `wanted` is one of.
    pub(crate) fn around(wanted: IpAddr) -> Self {
        match wanted {
            IpAddr::V4(ip) if ip.is_loopback() => {
                Self { closed: wanted, open: Ipv4Addr::UNSPECIFIED.into() }
            }
            IpAddr::V6(ip) if ip.is_loopback() => {
                Self { closed: wanted, open: Ipv6Addr::UNSPECIFIED.into() }
            }
            _ => Self { closed: Ipv4Addr::LOCALHOST.into(), open: wanted },
        }
    }

    pub(crate) fn ip(self, lan: bool) -> IpAddr {
        if lan { self.open } else { self.closed }
    }
}

pub(crate) struct Listener {
    reach: Reach,
    state: Mutex<State>,
}

struct State {
    address: SocketAddr,
    /// `None` after a move that could neither be made nor undone.
    socket: Option<TcpListener>,
    /// Whoever waits in `accept`, and has to learn of a new socket.
    acceptor: Option<Waker>,
    is_shut: bool,
}

impl Listener {
    pub(crate) fn new(socket: TcpListener, reach: Reach) -> io::Result<Self> {
        let address = socket.local_addr()?;
        let state = State { address, socket: Some(socket), acceptor: None, is_shut: false };
        Ok(Self { reach, state: Mutex::new(state) })
    }

    pub(crate) fn address(&self) -> SocketAddr {
        self.state.lock().address
    }

    pub(crate) fn is_open(&self) -> bool {
        !self.address().ip().is_loopback()
    }

    /// The next connection. Only one task may wait for it.
    pub(crate) async fn accept(&self) -> io::Result<(TcpStream, SocketAddr)> {
        let next = poll_fn(|context| {
            let state = &mut *self.state.lock();
            state.acceptor = Some(context.waker().clone());
            match &state.socket {
                Some(socket) => socket.poll_accept(context),
                None if state.is_shut => Poll::Pending,
                None => state.socket.insert(bind(state.address)?).poll_accept(context),
            }
        });
        next.await
    }

    /// Opens to the network or closes. Connections that were accepted are not affected.
    pub(crate) fn switch(&self, lan: bool) -> io::Result<()> {
        let mut state = self.state.lock();
        let wanted = SocketAddr::new(self.reach.ip(lan), state.address.port());
        if wanted == state.address || state.is_shut {
            return Ok(());
        }
        // Linux lets no wildcard share a port with loopback, so the old socket goes first.
        state.socket = None;
        let moved =
            bind(wanted).map(|socket| (state.address, state.socket) = (wanted, Some(socket)));
        if moved.is_err() {
            state.socket = bind(state.address).ok();
        }
        if let Some(acceptor) = state.acceptor.take() {
            acceptor.wake();
        }
        moved
    }

    /// Gives the port up for good.
    pub(crate) fn shut(&self) {
        let mut state = self.state.lock();
        (state.socket, state.is_shut) = (None, true);
    }
}
