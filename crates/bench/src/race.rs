//! Times contenders in turns, so that a busy moment slows them all alike.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::report::Outcome;
use crate::work::Work;

/// A race stops after the fewest rounds if it has had its time.
const FEWEST_ROUNDS: usize = 5;
const MOST_ROUNDS: usize = 9;
const TIME_FOR_ROUNDS: Duration = Duration::from_millis(1500);

/// A turn shorter than this is mostly overhead.
const SHORTEST_TURN: Duration = Duration::from_millis(20);

pub struct Contender {
    pub name: String,
    /// Does the work this many times over, and returns how many samples that made.
    pub run: Box<dyn Fn(u32) -> Result<f64>>,
}

impl Contender {
    /// A contender whose `once` does the whole work.
    pub fn repeating<T>(name: &str, work: Work, once: impl Fn() -> Result<T> + 'static) -> Self {
        let run = move |repeats| {
            for _ in 0..repeats {
                black_box(once()?);
            }
            Ok(work.samples() as f64 * f64::from(repeats))
        };
        Self { name: name.into(), run: Box::new(run) }
    }

    /// Enough repeats to fill a turn.
    fn warm_up(&self) -> Result<u32> {
        // The first turn compiles.
        self.turn(1)?;
        let mut repeats = 1;
        while self.turn(repeats)?.1 < SHORTEST_TURN {
            repeats *= 2;
        }
        Ok(repeats)
    }

    /// Millions of samples a second, and the time taken.
    fn turn(&self, repeats: u32) -> Result<(f64, Duration)> {
        let start = Instant::now();
        let samples = (self.run)(repeats)?;
        let time = start.elapsed();
        Ok((samples / time.as_secs_f64() / 1e6, time))
    }
}

/// Compares the first contender with the fastest of the others.
pub fn race(field: impl IntoIterator<Item = Contender>) -> Result<Outcome> {
    let field: Vec<_> = field.into_iter().collect();
    let repeats = field.iter().map(Contender::warm_up).collect::<Result<Vec<_>>>()?;
    let mut rates = vec![Vec::new(); field.len()];
    let start = Instant::now();
    for round in 0..MOST_ROUNDS {
        if round >= FEWEST_ROUNDS && start.elapsed() > TIME_FOR_ROUNDS {
            break;
        }
        for ((contender, &repeats), rates) in field.iter().zip(&repeats).zip(&mut rates) {
            rates.push(contender.turn(repeats)?.0);
        }
    }

    let median = |rates: &[f64]| quartiles(rates.to_vec())[1];
    let peers = field.iter().zip(&rates).skip(1);
    let (peer, peer_rates) =
        peers.max_by(|a, b| median(a.1).total_cmp(&median(b.1))).context("a race needs a peer")?;
    let [low, _, high] =
        quartiles(rates[0].iter().zip(peer_rates).map(|(ours, peer)| ours / peer).collect());
    let (peer_name, ours, peer) = (peer.name.clone(), median(&rates[0]), median(peer_rates));
    Ok(Outcome { ours, peer, peer_name, ratio: ours / peer, spread: [low, high] })
}

fn quartiles(mut values: Vec<f64>) -> [f64; 3] {
    values.sort_by(f64::total_cmp);
    [1, 2, 3].map(|quarter| values[quarter * values.len() / 4])
}
