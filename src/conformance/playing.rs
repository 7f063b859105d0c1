//! Playing: hints finish every puzzle from any position, and no input does harm.

use super::*;
use crate::{
    board::{Edit, Source},
    curriculum::most_words,
    engine::{Keypad, Verdict},
    play::{BoardEditor, Demo, Direction, Moment, Press, Tone},
    scene::Scene,
    store::{Go, Player, Who, hand_in},
};

fn random_input(scene: &Scene, keypad: &Keypad, rng: &mut Rng) -> Input {
    let tiles: Vec<Input> = scene.tiles().map(|tile| Input::Tap(tile.part)).collect();
    let others = [
        Input::Enter,
        Input::Rubber,
        Input::Next,
        Input::Previous,
        Input::Pencil,
        Input::Aid,
        Input::Undo,
        Input::Redo,
    ];
    match (rng.below(10), keypad) {
        (0, _) => rng.pick(&others),
        (1, _) => rng
            .pick(&[Direction::Left, Direction::Up, Direction::Down, Direction::Right])
            .map(Input::Move),
        (2..=4, Keypad::Choices { labels, .. }) => Some(Input::Pick(rng.below(labels.len()))),
        (2..=5, Keypad::Number { .. }) => {
            rng.pick(&Vec::from_iter("0123456789999./ x".chars())).map(Input::Character)
        }
        _ => rng.pick(&tiles),
    }
    .unwrap_or(Input::Enter)
}

fn finish_by_hints(session: &mut Session) {
    for _ in 0..20_000 {
        if session.is_finished() {
            return;
        }
        session.hint();
    }
    panic!(
        "hints do not finish it: {:?}\n{:?}",
        session.show(Checking::Rules).1.text,
        session.editor.board()
    );
}

#[test]
fn every_step_is_right_adds_something_and_breaks_no_rule() {
    for_each_sample(|game| {
        let Some(proof) = &game.proof else { return };
        let mut board = game.surface.start();
        assert!(
            !proof.is_finished(&board) && board.slots().all(|slot| !proof.is_wrong(&board, slot))
        );
        assert_eq!(proof.rules.breaches(&board), []);
        for step in game.steps() {
            let before = board.clone();
            board.apply(&step.edits, Source::Shown);
            assert!(
                board != before && board.slots().all(|slot| !proof.is_wrong(&board, slot)),
                "{step:?}"
            );
            assert!(
                game.kind.info.techniques.contains(&step.technique),
                "{:?} is not listed",
                step.technique
            );
            assert_eq!(proof.rules.breaches(&board), []);
        }
        assert!(proof.is_finished(&board) && proof.is_finished(&game.solved().unwrap()));
        assert_eq!(proof.rules.breaches(&game.solved().unwrap()), []);
    });
}

#[test]
fn steps_finish_it_from_any_correct_position() {
    let mut rng = Rng::from_number(2);
    for_each_sample(|game| {
        let Some(proof) = &game.proof else { return };
        for tenths in [1, 4, 8] {
            let mut board = game.surface.start();
            let edits: Vec<Edit> = board
                .slots()
                .filter(|_| rng.chance(tenths, 10))
                .map(|slot| Edit::set(slot, proof.solution.value(slot)))
                .collect();
            board.apply(&edits, Source::Pupil);
            assert_eq!(proof.rules.breaches(&board), []);
            for step in proof.steps_from(board.clone()) {
                wording::reads_well(&step);
                wording::is_short_enough(&step, 6);
                board.apply(&step.edits, Source::Hint);
                assert!(board.slots().all(|slot| !proof.is_wrong(&board, slot)), "{step:?}");
            }
            assert!(proof.is_finished(&board), "stuck at {board:?}");
        }
    });
}

#[test]
fn hints_finish_it_after_any_muddle() {
    let mut rng = Rng::from_number(3);
    for_each_sample(|game| {
        let mut session = Session::new(game.clone());
        for _ in 0..40 {
            let (scene, message) =
                session.show(rng.pick(&[Checking::Rules, Checking::Answers]).unwrap());
            drawing::has_glyphs(&message.text.to_string());
            wording::keeps_numbers_as_numbers(&message.text);
            let words = message.text.word_count();
            let is_short = message.tone != Tone::Mistake || words <= most_words(game.year());
            assert!(
                is_short && message.text.to_string().chars().count() <= 260,
                "{}",
                message.text
            );
            session.input(random_input(&scene, &game.surface.keypad(), &mut rng));
        }
        BoardEditor::restored(game.surface.clone(), session.editor.history().clone()).unwrap();
        if game.proof.is_some() {
            finish_by_hints(&mut session);
        }
    });
}

#[test]
fn a_demonstration_ends_solved_whichever_way_the_teacher_goes() {
    let mut rng = Rng::from_number(4);
    for game in SAMPLES.iter().step_by(3) {
        checking(game, |game| {
            let Some(proof) = &game.proof else { return };
            let mut demo = Demo::new(game, &game.surface.start()).unwrap();
            for _ in 0..4 {
                demo.choose(
                    rng.pick(
                        &demo.draw(&demo.message(), false, crate::scene::Space::BOARD).regions,
                    )
                    .unwrap()
                    .part,
                );
                for _ in 0..3 {
                    demo.try_answer(random_input(&Scene::default(), &demo.keypad(), &mut rng));
                }
                demo.draw(&demo.message(), false, crate::scene::Space::BOARD);
                demo.forward(&Default::default());
            }
            while demo.can_go_forward() {
                demo.skip();
            }
            assert!(proof.is_finished(&demo.board()));
        });
    }
}

#[test]
fn whatever_is_typed_in_a_form_gets_a_verdict_or_a_message() {
    let mut rng = Rng::from_number(5);
    for (kind, layout) in
        kinds().flat_map(|kind| kind.info.layouts.iter().map(move |layout| (kind, layout)))
    {
        let form = (layout.form)();
        let mut editor = BoardEditor::new(form.clone());
        for turn in 0..60 {
            let scene = form.draw(&editor.view());
            drawing::is_sound(&scene);
            editor.input(random_input(&scene, &form.keypad(), &mut rng));
            match (turn % 20 == 0).then(|| Verdict::at_once(kind, &*form, editor.board())) {
                Some(Ok(Verdict::NoSolution(clash))) => {
                    assert!(clash.iter().all(|&slot| !editor.board().is_blank(slot)))
                }
                Some(Ok(Verdict::Many(Some(offer)))) => {
                    assert!(editor.board().is_blank(offer.slot), "{}", layout.name)
                }
                _ => {}
            }
        }
    }
}

#[test]
fn a_hand_in_is_judged_just_as_its_moves_were() {
    let mut rng = Rng::from_number(25);
    for game in SAMPLES.iter().step_by(5).filter(|game| game.origin.is_some()) {
        checking(game, |game| {
            let mut session = Session::new(game.clone());
            session.sitting.deeds = Some(Vec::new());
            let nobody = Who { class: None, player: Player::Board };
            let mut events = Vec::new();
            let mut moment = Moment::default();
            for turn in 0..70 {
                let scene = game.surface.draw(&session.editor.view());
                let press = match rng.below(30) {
                    0 => Press::Skip,
                    1 => Press::Input(Input::Restart),
                    chance if chance < 6 || turn > 45 => Press::Hint,
                    _ => Press::Input(random_input(&scene, &game.surface.keypad(), &mut rng)),
                };
                moment.now += if rng.chance(1, 2) { 0.5 } else { 3.0 };
                events.extend(session.press(press, &Default::default(), moment));
                if session.is_finished() {
                    break;
                }
            }
            let link = hand_in::link("https://school.example/", &[session.clone()], None);
            let read = hand_in::in_text(&link).unwrap()[0].read().unwrap();
            let facts = |go: &Go| {
                let answers = Vec::from_iter(go.all_answers().cloned());
                (answers, go.stars, go.hints, go.skipped)
            };
            let live = Go::noted(&session, nobody.clone(), &events);
            let untouched = Go::empty(live.id, nobody);
            assert_eq!(facts(read.goes.first().unwrap_or(&untouched)), facts(&live));
        });
    }
}
