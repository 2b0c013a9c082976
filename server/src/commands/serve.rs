//! `brickfall serve`.

use std::net::SocketAddr;

#[derive(Debug, clap::Args)]
pub struct Serve {
    /// The address to listen on; port 0 picks a free one
    #[arg(long, env = "BRICKFALL_ADDR", default_value = "127.0.0.1:3000")]
    addr: SocketAddr,
}

impl Serve {
    pub async fn run(self) -> anyhow::Result<()> {
        let listener = tokio::net::TcpListener::bind(self.addr).await?;
        println!("Brickfall is ready at http://{}/", listener.local_addr()?);
        Ok(axum::serve(listener, axum::Router::new()).await?)
    }
}
