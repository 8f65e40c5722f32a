//! What every request to the server shares.

use std::io;

use parking_lot::Mutex;
use slovoteka_service::Service;

use crate::instance::Instance;
use crate::limits::Limits;
use crate::network::Network;

pub(crate) struct Site {
    pub(crate) service: Service,
    pub(crate) network: Network,
    pub(crate) limits: Limits,
    /// Locked for a whole switch of the network, so that the file tells what the socket does.
    pub(crate) instance: Mutex<Instance>,
}

impl Site {
    /// Opens the server to the local network or closes it, now and for later runs. It blocks.
    pub(super) fn switch_lan(&self, lan: bool) -> io::Result<()> {
        let (mut instance, listener) = (self.instance.lock(), &self.network.listener);
        listener.switch(lan)?;
        tracing::info!(lan, address = %listener.address(), "the network was switched");
        // The switch has happened, and on a full disk it is still worth having.
        if let Err(error) = instance.save(listener.address(), lan) {
            tracing::error!(%error, "the network switch will not outlive a restart");
        }
        Ok(())
    }
}
