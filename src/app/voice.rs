//! Reading aloud in the system's own voice.

use std::{thread::sleep, time::Duration};

use crate::{engine::Progress, refusal::Result};

const GLANCE: Duration = Duration::from_millis(40);

#[cfg(any(windows, target_os = "macos"))]
pub fn say(words: &str, progress: &Progress) -> Result<()> {
    let no_voice =
        |error| crate::refusal::refusal!("this computer has no voice to read with ({error})");
    let mut voice = tts::Tts::default().map_err(no_voice)?;
    voice.speak(words, true).map_err(no_voice)?;
    // The voice stops when it is dropped, and takes a moment to say that it has started.
    sleep(10 * GLANCE);
    while voice.is_speaking().map_err(no_voice)? && !progress.is_cancelled() {
        sleep(GLANCE);
    }
    voice.stop().map(drop).map_err(no_voice)
}

#[cfg(not(any(windows, target_os = "macos")))]
pub fn say(words: &str, progress: &Progress) -> Result<()> {
    programs::say_with(&programs::USUAL, words, progress)
}

#[cfg(not(any(windows, target_os = "macos")))]
mod programs {
    use std::process::{Command, Stdio};

    use super::*;
    use crate::refusal::refusal;

    pub struct Speaker<'a> {
        program: &'a str,
        flags: &'a [&'a str],
        /// For one that hands its words to a service, which would go on without it.
        hush: Option<&'a str>,
    }

    pub const USUAL: [Speaker; 2] = [
        Speaker {
            program: "spd-say",
            flags: &["--wait", "--language", "en-GB"],
            hush: Some("--stop"),
        },
        Speaker { program: "espeak-ng", flags: &["-v", "en-gb", "-s", "140"], hush: None },
    ];

    /// Tries each in turn. The words are one argument, after `--`, and no shell sees them.
    pub fn say_with(speakers: &[Speaker], words: &str, progress: &Progress) -> Result<()> {
        let mut failed = None;
        for speaker in speakers {
            let Ok(mut child) = speaker.command().args(speaker.flags).args(["--", words]).spawn()
            else {
                continue;
            };
            while matches!(child.try_wait(), Ok(None)) && !progress.is_cancelled() {
                sleep(GLANCE);
            }
            let _ = child.kill();
            let has_spoken = child.wait().is_ok_and(|status| status.success());
            if progress.is_cancelled()
                && let Some(hush) = speaker.hush
            {
                let _ = speaker.command().arg(hush).status();
            }
            if has_spoken || progress.is_cancelled() {
                return Ok(());
            }
            failed = Some(speaker.program);
        }
        Err(match failed {
            Some(program) => {
                refusal!("{program} could not read that aloud; check the computer's sound")
            }
            None => refusal!(
                "this computer has no voice to read with; install speech-dispatcher or espeak-ng"
            ),
        })
    }

    impl Speaker<'_> {
        fn command(&self) -> Command {
            let mut command = Command::new(self.program);
            command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
            command
        }
    }

    #[cfg(test)]
    mod tests {
        use super::*;

        fn speaker<'a>(program: &'a str, flags: &'a [&'a str]) -> Speaker<'a> {
            Speaker { program, flags, hush: None }
        }

        #[test]
        fn words_reach_the_first_voice_that_works_as_one_plain_argument() {
            let folder = tempfile::tempdir().unwrap();
            let words = folder.path().join("-w $(echo 3); 'plus' 4");
            // `touch` stands in for a voice: it leaves a file named by just what it was given.
            let speakers =
                [speaker("no-such-voice", &[]), speaker("false", &[]), speaker("touch", &[])];
            say_with(&speakers, words.to_str().unwrap(), &Progress::default()).unwrap();
            assert!(words.exists());
        }

        #[test]
        fn with_no_voice_it_says_why() {
            let refusal = |program| {
                say_with(&[speaker(program, &[])], "3", &Progress::default()).unwrap_err().0
            };
            assert!(refusal("no-such-voice").contains("install"));
            assert!(refusal("false").contains("check the computer's sound"));
        }
    }
}
