//! Serves the built book to this machine only, and rebuilds it when a source changes.

use std::net::Ipv4Addr;

use anyhow::{Context, Result};
use lesson::Project;
use tokio::net::TcpListener;
use tower_http::services::ServeDir;

use super::{OUTPUT, build};
use crate::terminal::{complain, say};
use crate::watcher::Watcher;

pub fn serve(project: &Project, port: u16) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let listener = runtime
        .block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port)))
        .with_context(|| format!("cannot serve on port {port}; choose another with --port"))?;
    build(project)?;
    let watcher =
        Watcher::new(["book", "shaders", "crates/sections"].map(|folder| project.path(folder)))?;
    let files = ServeDir::new(project.path(OUTPUT));
    let project = project.clone();
    std::thread::spawn(move || rebuild(&project, &watcher));

    say(format!("Serving the book at http://{}. Ctrl-C stops it.", listener.local_addr()?))?;
    let app = axum::Router::new().fallback_service(files);
    Ok(runtime.block_on(async { axum::serve(listener, app).await })?)
}

fn rebuild(project: &Project, watcher: &Watcher) {
    while watcher.next_change().is_ok() {
        _ = build(project).inspect_err(complain);
    }
}
