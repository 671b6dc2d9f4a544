//! Public GLSL noise, fetched from npm into `target/peers` and translated by naga.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use lesson::Project;
use naga::valid::{Capabilities, ValidationFlags, Validator};
use noisebook::{Cellular, Noise};

use crate::work::Work;

const PACKAGES: [&str; 2] = ["webgl-noise@0.0.1", "glsl-noise@0.0.0"];

pub struct Peer {
    package: &'static str,
    file: String,
    function: &'static str,
    /// What follows `function(p` in a call.
    rest: String,
    work: Work,
}

/// The public shaders that do this work, or the nearest to it. Neither package has white or value noise.
pub fn of(work: Work) -> Vec<Peer> {
    let n = work.dimensions();
    let peer = |package, file: String, function, rest: &str| Peer {
        package,
        file,
        function,
        rest: rest.into(),
        work,
    };
    let classic = format!("src/classicnoise{n}D.glsl");
    match work.noise {
        Noise::Cellular => {
            let rest = if work.cellular == Cellular::F1 { ").x" } else { ").y" };
            vec![peer("webgl-noise", format!("src/cellular{n}D.glsl"), "cellular", rest)]
        }
        Noise::Simplex => vec![
            peer("webgl-noise", format!("src/noise{n}D.glsl"), "snoise", ")"),
            peer("glsl-noise", format!("simplex/{n}d.glsl"), "snoise", ")"),
        ],
        _ if work.tiles => {
            vec![peer("webgl-noise", classic, "pnoise", &format!(", vec{n}({:?}))", work.cells()))]
        }
        _ => vec![
            peer("webgl-noise", classic, "cnoise", ")"),
            peer("glsl-noise", format!("classic/{n}d.glsl"), "cnoise", ")"),
        ],
    }
}

impl Peer {
    pub fn name(&self) -> String {
        format!("{} {}", self.package, self.function)
    }

    /// WGSL that defines `peer_noise(p: vec3f)`.
    pub fn wgsl(&self, project: &Project) -> Result<String> {
        let path = project.path("target/peers/node_modules").join(self.package).join(&self.file);
        if !path.exists() {
            install(project)?;
        }
        let Self { function, rest, work, .. } = self;
        let dimensions = work.dimensions();
        // Some files have a version line of their own, which is too old for naga.
        let mut source = fs::read_to_string(path)?.replace("#version", "//");
        if (work.noise, work.cellular) == (Noise::Cellular, Cellular::F1) {
            // The 3D file has a faster ending for F1 alone, which is switched off.
            source = source.replace("#if 0", "#if 1");
        }
        let glsl = format!(
            "#version 450\n{source}\nfloat peer_noise(vec3 p) {{ return {function}(vec{dimensions}(p){rest}; }}\nvoid main() {{}}"
        );
        let parsed =
            naga::front::glsl::Frontend::default().parse(&naga::ShaderStage::Vertex.into(), &glsl);
        let mut module = parsed.map_err(|error| anyhow!(error.emit_to_string(&glsl)))?;
        module.entry_points.clear();
        let info =
            Validator::new(ValidationFlags::all(), Capabilities::default()).validate(&module)?;
        Ok(naga::back::wgsl::write_string(&module, &info, naga::back::wgsl::WriterFlags::empty())?)
    }
}

fn install(project: &Project) -> Result<()> {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.args(["install", "--silent", "--ignore-scripts", "--prefix"])
        .arg(project.path("target/peers"))
        .args(PACKAGES);
    let status =
        npm.status().context("the benchmark fetches its peers with npm; install Node.js")?;
    ensure!(status.success(), "npm could not fetch {}", PACKAGES.join(" and "));
    Ok(())
}
