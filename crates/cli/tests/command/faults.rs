//! Bad luck. Each fault gets a message and an exit code, and leaves the old files as they were.

use std::process::Stdio;

use crate::Desk;
use crate::desk::Outcome;

const OLD_FILES: [&str; 7] =
    ["a.png", "a.r16", "a.r16.toml", "a.exr", "a.npy", "a.npy.toml", "a.wgsl"];

/// With this in its environment, the command finds no adapter.
const NO_ADAPTER: [(&str, &str); 1] = [("WGPU_ADAPTER_NAME", "no such card")];

/// What each of them holds. It is a record, since a record replaces nothing else.
const OLD: &str = "# Baked by noisebook 0.1.0 with --size 9\n# range -1,1\nseed = 1234\n";

fn desk_with_old_files() -> Desk {
    let desk = Desk::new();
    OLD_FILES.iter().for_each(|name| desk.write(name, OLD));
    desk.write(
        "scene.wesl",
        "import noisebook::noise::white::white_2d;
         fn shade(frag: vec2f) -> vec4f { return vec4f(white_2d(frag, 0u)); }",
    );
    desk
}

#[track_caller]
fn assert_untouched(desk: &Desk) {
    OLD_FILES.iter().for_each(|name| assert_eq!(desk.read(name), OLD.as_bytes(), "{name}"));
    assert_eq!(desk.file_count(), OLD_FILES.len() + 1);
}

#[test]
fn with_no_adapter_it_says_what_to_install() {
    let desk = desk_with_old_files();
    for line in ["adapters", "render scene.wesl --size 8 -o a.png"] {
        let outcome = Outcome::of(desk.command(line).envs(NO_ADAPTER));
        outcome.assert_failed(1, "found no graphics adapter");
        assert!(outcome.message.contains("install"), "{outcome:#?}");
    }
    assert_untouched(&desk);
}

#[test]
fn with_no_adapter_bake_and_sample_go_on() {
    let desk = Desk::new();
    let go_on = |line| {
        let Outcome { code, printed, message } = Outcome::of(desk.command(line).envs(NO_ADAPTER));
        assert!(message.contains("using the CPU") && message.contains("install"), "{message}");
        assert_eq!(code, Some(0), "{message}");
        printed
    };
    assert_eq!(go_on("sample --at 0.3,0.6"), desk.run("sample --at 0.3,0.6 --cpu"));
    go_on("bake --size 9 -o a.r16");
    assert_eq!(desk.read("a.r16"), desk.bake("--cpu --size 9", "b.r16"));
}

fn closed_pipe() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

#[test]
fn a_result_that_no_one_can_read_is_an_error() {
    let desk = desk_with_old_files();
    for line in [
        "--help",
        "presets",
        "sample --cpu --at 1,1",
        "export --lang wgsl",
        "bake --cpu --size 5x5x5 -o a.r16",
    ] {
        let outcome = Outcome::of(desk.command(line).stdout(closed_pipe()));
        outcome.assert_failed(1, "cannot write to standard output");
    }
    assert_untouched(&desk);
}

#[test]
fn a_message_that_no_one_can_read_changes_nothing() {
    let desk = Desk::new();
    let code = |line| Outcome::of(desk.command(line).stderr(closed_pipe())).code;
    assert_eq!([code("bake"), code("presets absent")], [Some(2); 2]);
    assert_eq!(code("bake --cpu --size 9 -o a.r16"), Some(0));
    assert_eq!(desk.read("a.r16"), desk.bake("--cpu --size 9", "b.r16"));
}

#[test]
fn a_place_that_cannot_take_a_file_is_named() {
    let desk = desk_with_old_files();
    let mut permissions = desk.path("a.r16").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(desk.path("a.r16"), permissions).unwrap();
    std::fs::create_dir(desk.path("folder.png")).unwrap();
    for (path, words) in [
        ("absent/a.png", "cannot write absent/a.png"),
        ("a.png/a.png", "cannot write a.png/a.png"),
        ("folder.png", "cannot write folder.png: it is not an ordinary file"),
        ("a.r16", "cannot write a.r16: it is read-only"),
    ] {
        desk.assert_refused(&format!("bake --cpu --size 8 -o {path}"), words);
    }
    std::fs::remove_dir(desk.path("folder.png")).unwrap();
    assert_untouched(&desk);
}

#[test]
fn of_runs_at_once_one_leaves_its_picture_and_its_record() {
    let desk = Desk::new();
    let flags = |seed: usize| format!("--cpu --size 512 --seed {seed}");
    let runs = [0, 1, 2, 3].map(|seed| {
        let mut command = desk.command(&format!("bake {} -o a.r16", flags(seed)));
        command.stderr(Stdio::piped()).spawn().unwrap()
    });
    let outcomes = runs.map(|run| Outcome::from(run.wait_with_output().unwrap()));
    assert_eq!(desk.file_count(), 2);

    let (winners, losers): (Vec<_>, Vec<_>) =
        (0..4).partition(|&seed| outcomes[seed].code == Some(0));
    losers.iter().for_each(|&seed| outcomes[seed].assert_failed(1, "another program wrote it"));
    let alone = |seed| [desk.bake(&flags(seed), "b.r16"), desk.read("b.r16.toml")];
    let left = [desk.read("a.r16"), desk.read("a.r16.toml")];
    assert!(winners.into_iter().any(|seed| alone(seed) == left), "{outcomes:#?}");
}

/// These faults are made with limits, signals and devices as Linux has them.
#[cfg(unix)]
mod on_linux {
    use std::fs::{self, File, Permissions};
    use std::io::{BufRead, BufReader};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use super::*;
    use crate::desk::PROGRAM;

    /// A shell that runs `script`, in which `"$0"` is the command.
    fn shell(desk: &Desk, script: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", script, PROGRAM]).current_dir(desk.folder());
        shell
    }

    #[test]
    #[cfg_attr(not(target_os = "linux"), ignore = "it needs Linux")]
    fn a_full_disk_loses_nothing() {
        let desk = desk_with_old_files();
        let bakes = crate::readers::FORMATS.map(|it| format!("bake --cpu --size 300 -o a.{it}"));
        let others = ["export --lang wgsl -o a.wgsl", "render scene.wesl --size 300 -o a.png"];
        for line in bakes.iter().map(String::as_str).chain(others) {
            // With its signal ignored, a limit on a file's size fails a write as a full disk does.
            let script = format!("trap '' XFSZ; ulimit -f 2; exec \"$0\" {line}");
            let outcome = Outcome::of(shell(&desk, &script).env("MESA_SHADER_CACHE_DISABLE", "1"));
            outcome.assert_failed(1, "cannot write a.");
            assert!(outcome.message.contains("File too large"), "{outcome:#?}");
        }
        assert_untouched(&desk);

        let full = File::options().write(true).open("/dev/full").unwrap();
        Outcome::of(desk.command("presets").stdout(full)).assert_failed(1, "No space left");
    }

    #[test]
    #[cfg_attr(not(target_os = "linux"), ignore = "it needs Linux")]
    fn too_little_memory_loses_nothing() {
        let desk = desk_with_old_files();
        let with_megabytes = |megabytes: u32| {
            let limits = format!("ulimit -c 0; ulimit -d {}", 1024 * megabytes);
            let script =
                format!("{limits}; exec \"$0\" bake --cpu --size 2048 --normal gl -o a.png");
            Outcome::of(shell(&desk, &script).env("RAYON_NUM_THREADS", "1"))
        };
        // The stacks of 64 threads do not fit.
        let script = "ulimit -d 32768; exec \"$0\" bake --cpu --size 64 -o a.png";
        let outcome = Outcome::of(shell(&desk, script).env("RAYON_NUM_THREADS", "64"));
        outcome.assert_failed(1, "too many threads");
        // Not even a band's values fit.
        with_megabytes(12).assert_failed(1, "memory");
        // They fit, but its colours do not. Rust says so, and ends the process on the spot.
        let outcome = with_megabytes(28);
        assert!(outcome.code != Some(0) && outcome.message.contains("memory"), "{outcome:#?}");
        assert_untouched(&desk);
    }

    #[test]
    #[cfg_attr(not(target_os = "linux"), ignore = "it needs Linux")]
    fn an_unwritable_folder_loses_nothing() {
        const NOBODY: u32 = 65534;
        let (desk, bin) = (desk_with_old_files(), Desk::new());
        let set_mode = |desk: &Desk, mode| {
            fs::set_permissions(desk.folder(), Permissions::from_mode(mode)).unwrap();
        };
        let mut command = Command::new(PROGRAM);
        // Root may write anywhere, so it has another user run a copy.
        if desk.folder().metadata().unwrap().uid() == 0 {
            assert!(shell(&bin, "install -m 755 \"$0\" copy").status().unwrap().success());
            set_mode(&bin, 0o755);
            command = Command::new(bin.path("copy"));
            command.uid(NOBODY);
        }
        set_mode(&desk, 0o555);
        command.args("bake --cpu --size 8 -o a.png".split(' ')).current_dir(desk.folder());
        let outcome = Outcome::of(&mut command);
        set_mode(&desk, 0o755);
        outcome.assert_failed(2, "cannot write a.png: Permission denied");
        assert_untouched(&desk);
    }

    /// Sends signals to a bake of many minutes, which `env` starts with these options.
    fn signalled(options: &str, signals: &str) -> Outcome {
        let desk = desk_with_old_files();
        let script = format!("exec env {options} \"$0\" bake --preset lava --size 65536 -o a.r16");
        let mut command = shell(&desk, &script);
        let mut bake = command.envs(NO_ADAPTER).stderr(Stdio::piped()).spawn().unwrap();
        // It speaks of the missing adapter once its files are begun.
        let mut lines = BufReader::new(bake.stderr.take().unwrap()).lines().map(Result::unwrap);
        assert!(lines.next().unwrap().contains("using the CPU"));
        let kill = format!("for signal in {signals}; do kill -s $signal {}; done", bake.id());
        assert!(shell(&desk, &kill).status().unwrap().success());
        let message = lines.filter(|line| line.starts_with("error")).collect();
        let code = bake.wait().unwrap().code();
        assert_untouched(&desk);
        Outcome { code, printed: String::new(), message }
    }

    #[test]
    #[cfg_attr(not(target_os = "linux"), ignore = "it needs Linux")]
    fn an_interrupted_or_killed_bake_loses_nothing() {
        for signal in ["INT", "TERM", "HUP"] {
            signalled("--default-signal", signal).assert_failed(130, "interrupted");
        }
        assert_eq!(signalled("", "KILL").code, None);
    }

    #[test]
    #[cfg_attr(not(target_os = "linux"), ignore = "it needs Linux")]
    fn a_bake_under_nohup_is_not_ended_by_a_hangup() {
        // Had it caught either signal, it would have chosen an exit code.
        assert_eq!(signalled("--default-signal --ignore-signal=HUP", "HUP TERM").code, None);
    }
}
