//! Games on everyone's own device.
