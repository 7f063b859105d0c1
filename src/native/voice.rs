//! Reading aloud in the system's own voice.

use std::{
    thread::sleep,
    time::{Duration, Instant},
};

use crate::{
    engine::Progress,
    refusal::{Result, require},
};

const GLANCE: Duration = Duration::from_millis(40);
const TIME_TO_START: Duration = Duration::from_secs(10);
/// Several times what a slow voice takes, since one digit may be said as two words.
const TIME_FOR_A_CHARACTER: Duration = Duration::from_millis(300);

fn time_limit(words: &str) -> Duration {
    let characters = u32::try_from(words.chars().count()).unwrap_or(u32::MAX);
    TIME_TO_START + TIME_FOR_A_CHARACTER * characters
}

/// Until the voice has finished or is no longer wanted. One whose sound has failed may never finish.
fn wait(
    limit: Duration,
    progress: &Progress,
    mut is_speaking: impl FnMut() -> Result<bool>,
) -> Result<()> {
    let start = Instant::now();
    while !progress.is_cancelled() && is_speaking()? {
        require!(start.elapsed() < limit, "the voice did not finish; check the computer's sound");
        sleep(GLANCE);
    }
    Ok(())
}

/// Lower is better. `None` for a voice that does not speak English.
#[cfg(any(windows, target_os = "macos", test))]
fn rank(language: &str, id: &str) -> Option<impl Ord + use<>> {
    /// In the ids of macOS's robotic and joke voices.
    const NOVELTIES: [&str; 2] = [".eloquence.", ".speech.synthesis.voice."];
    let is_novelty = NOVELTIES.iter().any(|novelty| id.contains(novelty));
    let language = language.to_ascii_lowercase();
    let mut subtags = language.split(['-', '_']);
    let is_english = subtags.next() == Some("en");
    let is_british = subtags.any(|subtag| subtag == "gb");
    is_english.then_some((is_novelty, !is_british))
}

/// `describe` gives a voice's language and its id.
#[cfg(any(windows, target_os = "macos", test))]
fn best_voice<Voice>(voices: &[Voice], describe: impl Fn(&Voice) -> [String; 2]) -> Result<&Voice> {
    let ranked = voices.iter().filter_map(|voice| {
        let [language, id] = describe(voice);
        Some((rank(&language, &id)?, voice))
    });
    let best = ranked.min_by(|(one, _), (other, _)| one.cmp(other));
    best.map(|(_, voice)| voice).ok_or_else(|| {
        crate::refusal::refusal!(
            "this computer has no English voice; add one in its speech settings"
        )
    })
}

#[cfg(any(windows, target_os = "macos"))]
pub use system::say;

#[cfg(any(windows, target_os = "macos"))]
mod system {
    use std::sync::{Mutex, PoisonError};

    use tts::Tts;

    use super::*;
    use crate::refusal::{Refusal, refusal};

    /// On macOS a second one cannot be made, so the first is kept for good.
    static SPEAKER: Mutex<Option<Tts>> = Mutex::new(None);
    /// On macOS the voice takes a moment to say that it has started.
    const UNTIL_STARTED: Duration = Duration::from_millis(400);

    /// The lock is held throughout, so a reading that was cancelled stops before the next starts.
    pub fn say(words: &str, progress: &Progress) -> Result<()> {
        let mut kept = SPEAKER.lock().unwrap_or_else(PoisonError::into_inner);
        if progress.is_cancelled() {
            return Ok(());
        }
        let speaker = match &mut *kept {
            Some(speaker) => speaker,
            none => none.insert(Tts::default().map_err(no_voice)?),
        };
        let outcome = read(speaker, words, progress);
        // On Windows, words that failed stay in the queue until it is stopped.
        let stopped = speaker.stop().map(drop).map_err(no_voice);
        outcome.and(stopped)
    }

    fn read(speaker: &mut Tts, words: &str, progress: &Progress) -> Result<()> {
        if speaker.supported_features().voice {
            let voices = speaker.voices().map_err(no_voice)?;
            let voice = best_voice(&voices, |voice| [voice.language().to_string(), voice.id()])?;
            speaker.set_voice(voice).map_err(no_voice)?;
        }
        speaker.speak(words, true).map_err(no_voice)?;
        let start = Instant::now();
        wait(time_limit(words), progress, || {
            Ok(start.elapsed() < UNTIL_STARTED || speaker.is_speaking().map_err(no_voice)?)
        })
    }

    fn no_voice(error: tts::Error) -> Refusal {
        refusal!("this computer has no voice to read with ({error})")
    }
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
            let waited =
                wait(time_limit(words), progress, || Ok(matches!(child.try_wait(), Ok(None))));
            let _ = child.kill();
            let has_spoken = child.wait().is_ok_and(|status| status.success());
            if (progress.is_cancelled() || waited.is_err())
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

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(voices: &[[&'static str; 2]]) -> Result<&'static str> {
        best_voice(voices, |voice| voice.map(String::from)).map(|&[_, id]| id)
    }

    #[test]
    fn the_voice_is_british_or_else_english() {
        let polish = ["pl-PL", "Paulina"];
        let american = ["en-US", "Zira"];
        let robot = ["en-GB", "com.apple.eloquence.en-GB.Eddy"];
        assert_eq!(chosen(&[polish, american, robot, ["en-GB", "Hazel"]]).unwrap(), "Hazel");
        assert_eq!(chosen(&[polish, robot, american]).unwrap(), "Zira");
        assert!(chosen(&[polish, ["cy-GB", "Nia"]]).unwrap_err().0.contains("no English voice"));
    }

    #[test]
    fn a_voice_that_never_finishes_is_given_up_on() {
        let progress = Progress::default();
        assert!(wait(2 * GLANCE, &progress, || Ok(true)).unwrap_err().0.contains("did not finish"));
        assert!(wait(Duration::ZERO, &progress, || Ok(false)).is_ok());
        progress.cancel();
        assert!(wait(Duration::MAX, &progress, || Ok(true)).is_ok());
    }

    #[test]
    fn longer_words_have_longer() {
        assert!(time_limit(&"word ".repeat(50)) > Duration::from_secs(60));
        assert!(time_limit("Solved!") < Duration::from_secs(15));
    }
}
