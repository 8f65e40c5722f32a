//! Routes that carry their description, which is only worked out when someone asks for it.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::handler::Handler;
use axum::response::Response;
use axum::routing::{MethodFilter, on};
use axum::{Extension, Router};
use futures_util::future::BoxFuture;
use slovoteka_service::Service;
use utoipa::openapi::{HttpMethod, OpenApi};

/// Adds one route to the API's description.
pub(crate) type Describe = fn(&mut OpenApi);

type Erased = Arc<dyn Fn(Request, Service) -> BoxFuture<'static, Response> + Send + Sync>;

/// Some routes of the API. [`routes!`](crate::routes) makes them.
#[derive(Default)]
pub struct Routes {
    pub(crate) router: Router<Service>,
    pub(crate) descriptions: Vec<Describe>,
}

/// The [`Routes`] of handlers that have a `#[utoipa::path]`.
#[macro_export]
macro_rules! routes {
    ($($handler:ident),* $(,)?) => {$crate::paste! {{
        let mut routes = $crate::Routes::default();
        $(routes.add::<[<__path_ $handler>], _>($handler);)*
        routes
    }}};
}

impl Routes {
    #[doc(hidden)]
    pub fn add<P: utoipa::Path + utoipa::__dev::SchemaReferences, T>(
        &mut self,
        handler: impl Handler<T, Service>,
    ) {
        // One type for all handlers, or axum's machinery would be compiled anew for each.
        let erased =
            Arc::new(move |request, service| Box::pin(handler.clone().call(request, service)) as _);
        self.route(&P::path(), &P::methods(), erased);
        // In the app it would be a tenth of the download, and nobody could ask for it.
        if cfg!(not(target_family = "wasm")) {
            self.descriptions.push(describe::<P>);
        }
    }

    fn route(&mut self, path: &str, methods: &[HttpMethod], handler: Erased) {
        let method = match methods {
            [HttpMethod::Get] => MethodFilter::GET,
            [HttpMethod::Post] => MethodFilter::POST,
            [HttpMethod::Delete] => MethodFilter::DELETE,
            _ => panic!("{path} must take one of GET, POST and DELETE"),
        };
        let call = move |State(service), request| handler(request, service);
        self.router = std::mem::take(&mut self.router).route(path, on(method, call));
    }

    /// Lets these routes' handlers take `value` as an [`Extension`].
    #[must_use]
    pub fn with(self, value: impl Clone + Send + Sync + 'static) -> Self {
        Self { router: self.router.layer(Extension(value)), ..self }
    }

    pub(crate) fn merge(mut self, other: Self) -> Self {
        self.descriptions.extend(other.descriptions);
        Self { router: self.router.merge(other.router), ..self }
    }
}

fn describe<P: utoipa::Path + utoipa::__dev::SchemaReferences>(description: &mut OpenApi) {
    let mut schemas = Vec::new();
    P::schemas(&mut schemas);
    description.paths.add_path_operation(P::path(), P::methods(), P::operation());
    description.components.get_or_insert_default().schemas.extend(schemas);
}
