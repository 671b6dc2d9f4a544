//! Times the library beside the lessons and public noise code. See docs/performance.md.

mod bake;
mod cases;
mod lessons;
mod peers;
mod points;
mod quick;
mod race;
mod report;
mod roundness;
mod shader;
mod work;

use std::io::{Write, stdout};

use anyhow::{Result, ensure};
use clap::Parser;

#[derive(Parser)]
#[command(
    bin_name = "cargo xtask bench",
    about = "Times the library beside the lessons and public noise code"
)]
struct Arguments {
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// Run only the rows whose interface and case contain each word of this, such as "export 3D"
    filter: Option<String>,
}

fn main() -> Result<()> {
    let Arguments { json, filter } = Arguments::parse();
    let filter = filter.unwrap_or_default().to_lowercase();
    let mut groups = cases::all();
    for group in &mut groups {
        group.cases.retain(|case| {
            let name = format!("{} {}", group.interface, case.name).to_lowercase();
            filter.split_whitespace().all(|word| name.contains(word))
        });
    }
    groups.retain(|group| !group.cases.is_empty());
    ensure!(!groups.is_empty(), "no case or interface contains `{filter}`");

    let adapter = noisebook_gpu::Gpu::shared()?.to_string();
    eprintln!("Timing on {adapter}, in millions of samples a second");
    eprintln!("For roundness, the figure is how much the power varies with direction, in per cent");
    let (mut rows, mut summary) = (Vec::new(), Vec::new());
    for group in &groups {
        let first = rows.len();
        for case in &group.cases {
            let row = group.measure(case, &adapter)?;
            if !json {
                writeln!(stdout(), "{}", row.to_string().trim_end())?;
            }
            rows.push(row);
        }
        summary.extend(group.summary(&rows[first..]));
    }
    if json {
        writeln!(stdout(), "{}", serde_json::to_string_pretty(&rows)?)?;
    } else if !summary.is_empty() {
        writeln!(stdout(), "\nEach target's worst ratio\n{}", summary.join("\n"))?;
    }
    Ok(())
}
