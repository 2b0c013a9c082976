mod visits;

use brickfall_engine::{
    Action::{self, *},
    Ending, Event,
    bot::{Brain, Question},
    versus::Match,
};

use super::{saved::MATCH, *};

/// A page with a made-up clock, whose timer is never late and whose brains answer at once.
struct Page {
    controller: Versus,
    store: Store,
    now: Now,
    commands: Vec<Command>,
    /// While there is one, questions wait in it for an answer.
    unanswered: Option<Vec<(usize, Box<Question>)>>,
}

fn choices(level: u8, bots: usize, first_to: u8) -> Choices {
    Choices { level: Level::new(level).unwrap(), bots, first_to, seed: None }
}

impl Page {
    /// Its brains have not loaded yet.
    fn open(choices: Choices, store: &Store, tab: u64) -> Self {
        let controller = Versus::new(choices, "Mei", &Settings::default(), store.clone(), tab);
        let now = Now { tick: 5000, unix: 1_000_000 };
        let mut page = Self { controller, store: store.clone(), now, commands: Vec::new(), unanswered: None };
        page.send(Message::Attend);
        page
    }

    /// A match just after its countdown.
    fn playing(choices: Choices) -> Self {
        let mut page = Self::open(choices, &Store::default(), 99);
        page.start();
        page.wait(1500);
        page
    }

    fn start(&mut self) {
        self.hear(News::BrainsReady(self.controller.bots()));
        self.tap(Control::Start);
    }

    fn send(&mut self, message: Message) {
        let commands = self.controller.handle(self.now, message);
        self.carry_out(commands);
    }

    fn hear(&mut self, news: News) {
        let commands = self.controller.hear(self.now, news);
        self.carry_out(commands);
    }

    fn carry_out(&mut self, commands: Vec<Command>) {
        self.commands.extend(commands.iter().cloned());
        for command in commands {
            match (command, &mut self.unanswered) {
                (Command::Ask(bot, question), Some(unanswered)) => unanswered.push((bot, question)),
                (Command::Ask(bot, question), None) => self.hear(News::Answer(bot, Brain::new().answer(&question))),
                (Command::Save, _) => {
                    self.controller.saved().iter().for_each(|(id, saved)| self.store.write(MATCH, id, saved));
                }
                (Command::Forget(id), _) => self.store.remove(MATCH, &id),
                _ => {}
            }
        }
    }

    fn tap(&mut self, control: Control) {
        self.send(Message::Tap(control));
    }

    fn down(&mut self, control: Control) {
        self.send(Message::Down(Source::Key(control.name().to_owned()), control));
    }

    fn press_pad(&mut self, control: Control) {
        self.send(Message::Down(Source::Pad(0), control));
        self.send(Message::Up(Source::Pad(0)));
    }

    fn wait(&mut self, time: u64) {
        let end = self.now.tick + time;
        while let Some(tick) = self.controller.wake_at().filter(|&tick| tick <= end) {
            self.now.tick = tick.max(self.now.tick);
            self.send(Message::Wake);
        }
        (self.now.tick, self.now.unix) = (end, self.now.unix + time);
    }

    fn top_out(&mut self) {
        while self.contest().my_game().ending().is_none() {
            self.tap(Control::Play(HardDrop));
        }
    }

    /// Lets the bots' bricks pile up unsteered, while the player lays theirs to both sides.
    fn outlast(&mut self) {
        self.unanswered = Some(Vec::new());
        while !self.contest().round().is_over() {
            let game = self.contest().my_game();
            let side = [Left, Right][game.summary().bricks as usize % 2];
            self.tap(Control::Play(side));
            self.wait(1000);
        }
        self.unanswered = None;
    }

    fn contest(&self) -> &Contest {
        self.controller.contest().unwrap()
    }

    fn state(&self) -> State {
        self.controller.state()
    }

    fn bricks(&self) -> Vec<u32> {
        self.contest().round().seats().iter().map(|seat| seat.stats().bricks).collect()
    }

    fn count(&self, is: impl Fn(&Command) -> bool) -> usize {
        self.commands.iter().filter(|command| is(command)).count()
    }

    /// The match as a referee reads its file.
    fn verified(&self) -> Match {
        Match::decode(&self.contest().played().to_bytes()).unwrap()
    }

    fn is_down(&self, action: Action) -> bool {
        self.contest().my_game().is_down(action)
    }
}

#[test]
fn a_match_starts_only_when_every_brain_is_ready() {
    let mut page = Page::open(choices(1, 3, 1), &Store::default(), 99);
    page.tap(Control::Start);
    page.hear(News::BrainsReady(2));
    assert_eq!((page.state(), page.controller.hindrance()), (State::Ready, Some("versus.brains_loading")));
    page.hear(News::BrainsReady(3));
    assert_eq!((page.state(), page.controller.hindrance()), (State::Countdown, None));
    assert_eq!(page.count(|command| *command == Command::LoadBrains(3)), 1);
}

#[test]
fn a_start_that_waits_for_the_brains_is_dropped_when_the_player_leaves() {
    let mut page = Page::open(choices(1, 1, 1), &Store::default(), 99);
    page.tap(Control::Start);
    page.send(Message::Leave);
    page.hear(News::BrainsReady(1));
    assert_eq!(page.state(), State::Ready);
}

#[test]
fn a_brain_that_fails_pauses_the_match_and_its_successor_is_asked_again() {
    let mut page = Page::open(choices(3, 1, 1), &Store::default(), 99);
    page.unanswered = Some(Vec::new());
    page.start();
    page.wait(2000);
    page.hear(News::BrainsFailed);
    page.send(Message::Attend);
    assert_eq!((page.state(), page.controller.hindrance()), (State::Paused, Some("versus.brains_failed")));

    page.unanswered = None;
    page.tap(Control::Pause);
    assert_eq!((page.state(), page.count(|command| *command == Command::LoadBrains(1))), (State::Paused, 2));
    page.hear(News::BrainsReady(1));
    page.wait(2000);
    assert_eq!((page.state(), page.bricks()), (State::Playing, vec![0, 1]));
}

#[test]
fn bots_play_at_their_pace_and_stand_still_in_a_pause() {
    let mut page = Page::playing(choices(3, 2, 1));
    page.wait(5 * u64::from(Level::ALL[2].period()) + 100);
    let (bricks, commands) = (page.bricks(), page.count(|command| matches!(command, Command::Ask(..))));
    assert!(bricks[1..].iter().all(|count| (3..=5).contains(count)), "{bricks:?}");
    page.send(Message::Leave);
    assert_eq!(page.controller.wake_at(), None);
    page.wait(60_000);
    page.send(Message::Wake);
    assert_eq!((page.bricks(), page.count(|command| matches!(command, Command::Ask(..)))), (bricks, commands));
}

#[test]
fn a_slow_brain_holds_up_only_its_own_bot() {
    let mut page = Page::open(choices(3, 1, 1), &Store::default(), 99);
    page.unanswered = Some(Vec::new());
    page.start();
    page.wait(8000);
    for (bot, question) in page.unanswered.take().unwrap() {
        page.hear(News::Answer(bot, Brain::new().answer(&question)));
    }
    page.wait(1000);
    assert_eq!((page.state(), page.bricks()), (State::Playing, vec![0, 1]));
}

#[test]
fn a_device_that_slept_comes_back_paused_where_it_was() {
    let mut page = Page::playing(choices(1, 1, 1));
    page.now.tick += 600_000;
    page.send(Message::Wake);
    assert_eq!((page.state(), page.bricks()), (State::Paused, vec![0, 0]));
}

#[test]
fn each_round_has_a_new_seed_and_the_last_ends_the_match() {
    let mut page = Page::playing(choices(1, 1, 2));
    page.top_out();
    assert_eq!((page.state(), page.contest().played().wins(1)), (State::Countdown, 1));
    page.wait(4000);
    assert_eq!((page.state(), page.bricks()), (State::Playing, vec![0, 0]));
    page.top_out();

    let played = page.verified();
    let seeds: Vec<_> = played.rounds().iter().map(|round| round.replays[0].header().seed).collect();
    assert_eq!((page.state(), played.winner(), played.entrants()[0].name.as_str()), (State::Over, Some(1), "Mei"));
    assert_ne!(seeds[0], seeds[1]);
    assert_eq!((page.store.beaten(), page.store.list(MATCH).len()), (None, 0));
}

#[test]
fn a_key_that_is_held_between_rounds_acts_in_the_next_but_for_a_hard_drop() {
    let mut page = Page::playing(choices(1, 1, 2));
    page.top_out();
    [Left, HardDrop].into_iter().for_each(|action| page.down(Control::Play(action)));
    page.wait(4000);
    assert_eq!((page.is_down(Left), page.bricks()[0]), (true, 0));
}

#[test]
fn a_pause_between_rounds_waits_at_the_start_of_the_next() {
    let mut page = Page::playing(choices(1, 1, 2));
    page.top_out();
    page.send(Message::Leave);
    page.wait(60_000);
    assert_eq!((page.state(), page.contest().round().now(), page.contest().played().wins(1)), (State::Paused, 0, 1));
}

#[test]
fn a_player_who_is_out_watches_and_can_skip_but_not_by_a_hard_drop() {
    let mut page = Page::playing(choices(2, 3, 1));
    page.tap(Control::Start);
    page.top_out();
    page.down(Control::Play(HardDrop));
    page.wait(8000);
    assert!(page.contest().is_watching() && page.bricks()[1] > 0);
    page.press_pad(Control::Pause);
    assert_eq!(page.count(|command| matches!(command, Command::RoundOver(_))), 1);
    assert_eq!(page.verified().rounds().len(), 1);
}

#[test]
fn a_win_is_remembered_unless_a_higher_level_was_beaten() {
    let mut page = Page::playing(choices(3, 1, 1));
    page.outlast();
    assert_eq!((page.verified().winner(), page.store.beaten()), (Some(0), Level::new(3)));
    page.hear(News::Choose(choices(2, 1, 1)));
    page.start();
    page.outlast();
    let records = page.commands.iter().filter_map(|command| match command {
        Command::Finished { is_record } => Some(*is_record),
        _ => None,
    });
    assert_eq!((records.collect(), page.store.beaten()), (vec![true, false], Level::new(3)));
}

#[test]
fn ending_a_match_gives_up_the_round_and_leaves_a_sound_file() {
    for bots in [1, 3] {
        let mut page = Page::playing(choices(2, bots, 3));
        page.wait(5000);
        page.tap(Control::End);
        assert_eq!(page.state(), State::Playing);
        page.tap(Control::Pause);
        page.tap(Control::End);
        assert_eq!((page.state(), page.verified().rounds().len(), page.verified().winner()), (State::Over, 1, None));
        assert_eq!(page.count(|command| *command == Command::Show(0, Event::Over(Ending::GaveUp))), 1);
    }
}

#[test]
fn a_rematch_is_on_the_start_key_once_the_result_has_been_seen() {
    let mut page = Page::playing(choices(1, 1, 1));
    page.top_out();
    for &action in Action::ALL {
        page.down(Control::Play(action));
        page.press_pad(Control::Play(action));
    }
    page.down(Control::Start);
    page.wait(500);
    page.down(Control::Play(HardDrop));
    assert_eq!(page.state(), State::Over);
    page.down(Control::Start);
    assert_eq!((page.state(), page.contest().played().rounds().len()), (State::Countdown, 0));
}

#[test]
fn restart_must_be_held() {
    let mut page = Page::playing(choices(1, 1, 1));
    page.press_pad(Control::Restart);
    page.wait(1000);
    assert_eq!(page.state(), State::Playing);
    page.down(Control::Restart);
    page.wait(400);
    assert_eq!((page.state(), page.store.list(MATCH).len()), (State::Countdown, 1));
}

#[test]
fn a_pad_chooses_the_match_with_its_arrows() {
    let mut page = Page::open(choices(1, 1, 1), &Store::default(), 99);
    [Right, Right, Left, HardDrop, SoftDrop].into_iter().for_each(|action| page.press_pad(Control::Play(action)));
    page.down(Control::Play(Right));
    assert_eq!(page.controller.choices(), choices(2, 2, 2));
}

#[test]
fn the_target_changes_only_among_several_rivals() {
    let targets = [1, 2].map(|bots| {
        let mut page = Page::playing(choices(1, bots, 1));
        page.down(Control::Target);
        page.controller.target()
    });
    assert_eq!(targets, [Target::Random, Target::Attacker]);
}
