//! An event's form: from a plan to its fields, and back.

use brickfall_app::{
    model::{
        console::{Deed, Screen},
        event::{Event, Format},
        variant::Variant,
    },
    pages::console::{Fields, PlanForm, View, utc_minute},
};
use brickfall_engine::Mode;

use super::{Done, Refusal, Visit, events};
use crate::{
    clock::{HOUR, MINUTE, Millis},
    events::{CheckedPlan, Plan, PlanError},
    http::Problem,
    site::parse_millis,
    store::Act,
};

/// How far ahead the start of a knock-out's copy is put.
const TIME_TO_ENTER: Millis = 10 * MINUTE;
const FIRST_TO: u8 = 2;

pub(super) async fn show(visit: &Visit, screen: Screen, id: &str, is_refused: bool) -> Result<View, Problem> {
    let source = source(visit, id).await?;
    let plan = match &source {
        // Ultra's games take two minutes, whoever plays them.
        None => Plan::new("", Mode::Ultra.name(), visit.now, visit.now + HOUR),
        Some(event) if screen == Screen::EditEvent => plan_of(event),
        Some(event) => copy_of(plan_of(event), visit.now),
    };
    let event = (screen == Screen::EditEvent).then(|| id.to_owned());
    let all = visit.app.store.events().await?.into_iter().map(|stored| stored.event);
    let earlier = all.filter(|other| !other.format.is_knock_out() && Some(&other.id) != event.as_ref());
    Ok(View::Plan(PlanForm {
        fields: if is_refused { visit.fields.clone() } else { fields_of(&plan) },
        modes: modes(visit, source.as_ref()),
        earlier: earlier.map(|other| (other.id, other.title)).collect(),
        event,
    }))
}

/// `source` is the id of the event that is copied, if any.
pub(super) async fn create(visit: &Visit, source_id: &str) -> Result<Done, Refusal> {
    let plan = check(visit, read(&visit.fields)?, source(visit, source_id).await?.as_ref())?;
    if plan.ends <= visit.now {
        return Err(Refusal::new("console_plan.ends_in_the_past"));
    }
    let id = visit.app.store.create_event(&plan).await?.event.id;
    Ok(events::done(Act::new(Deed::CreateEvent), &id))
}

pub(super) async fn change(visit: &Visit, id: &str) -> Result<Done, Refusal> {
    let (event, mut plan) = (events::find(visit, id).await?.event, read(&visit.fields)?);
    // The form has whole minutes, and an event that was closed, or started by a command, has not.
    for (new, old) in [(&mut plan.starts, event.starts), (&mut plan.ends, event.ends), (&mut plan.grace, event.grace)] {
        if *new / MINUTE == old / MINUTE {
            *new = old;
        }
    }
    // A slip in the date would make the standings final for good. Ending an event asks first.
    if plan.ends != event.ends && plan.ends <= visit.now {
        return Err(Refusal::new("console_plan.ends_in_the_past"));
    }
    if plan.format.is_knock_out() {
        plan.grace = event.grace;
    }
    visit.app.store.change_event(id, &check(visit, plan, Some(&event))?, visit.now).await?;
    Ok(events::done(Act::new(Deed::ChangeEvent), id))
}

async fn source(visit: &Visit, id: &str) -> Result<Option<Event>, Problem> {
    Ok(if id.is_empty() { None } else { Some(events::find(visit, id).await?.event) })
}

/// An event keeps a mode that the site has since dropped.
fn modes(visit: &Visit, source: Option<&Event>) -> Vec<Variant> {
    let mut modes = visit.site.layout.modes.clone();
    modes.extend(source.and_then(Event::variant).filter(|own| !visit.site.layout.modes.contains(own)));
    modes.retain(|mode| mode.ranking().is_some() && !mode.is_daily());
    modes
}

fn check(visit: &Visit, plan: Plan, source: Option<&Event>) -> Result<CheckedPlan, Refusal> {
    if plan.format.is_knock_out() && !visit.site.layout.is_live {
        return Err(Refusal::new("console_plan.needs_live_play"));
    }
    plan.check(&modes(visit, source)).map_err(refusal)
}

fn refusal(error: PlanError) -> Refusal {
    Refusal::new(match error {
        PlanError::TitleEmpty => "console_plan.title_empty",
        PlanError::TitleTooLong => "console_plan.title_too_long",
        PlanError::TitleInvisible(_) => "console_plan.title_invisible",
        PlanError::UnknownMode { .. } | PlanError::Daily => "problem.unknown-mode",
        PlanError::OutOfTime => "console_plan.bad_time",
        PlanError::EndsBeforeStart => "console_plan.ends_before_start",
        PlanError::TooLong => "console_plan.too_long",
        PlanError::Grace => "console_plan.bad_grace",
        PlanError::Attempts => "console_plan.bad_attempts",
        PlanError::FirstTo => "console_plan.bad_first_to",
    })
}

fn plan_of(event: &Event) -> Plan {
    let Event { grace, attempts, same_bricks, is_public, live_walls, .. } = *event;
    // By default only fresh bricks have live walls. Keep the choice only if it departs from that.
    let live_walls = (live_walls == same_bricks).then_some(live_walls);
    let plan = Plan::new(&event.title, &event.mode, event.starts, event.ends);
    Plan { format: event.format.clone(), grace, attempts, same_bricks, is_public, live_walls, ..plan }
}

/// Ending an event early overwrites its length or its grace period. The form has only whole minutes, so anything else
/// is taken for such a cut, and goes back to the default.
fn copy_of(plan: Plan, now: Millis) -> Plan {
    let chosen = |span: Millis, default| if span % MINUTE == 0 { span } else { default };
    let starts = now + if plan.format.is_knock_out() { TIME_TO_ENTER } else { 0 };
    Plan {
        starts,
        ends: starts + chosen(plan.ends - plan.starts, HOUR),
        grace: chosen(plan.grace, Plan::GRACE),
        ..plan
    }
}

fn fields_of(plan: &Plan) -> Fields {
    let (format, first_to, seeded_by) = match &plan.format {
        Format::Board => ("board", FIRST_TO, None),
        Format::KnockOut { first_to, seeded_by } => ("knock_out", *first_to, seeded_by.clone()),
    };
    let words = [
        ("format", format),
        ("listing", if plan.is_public { "public" } else { "code" }),
        ("bricks", if plan.same_bricks { "same" } else { "fresh" }),
        ("walls", plan.live_walls.map_or("usual", |shown| if shown { "on" } else { "off" })),
    ];
    let others = [
        ("title", plan.title.clone()),
        ("mode", plan.mode.clone()),
        ("starts", utc_minute(plan.starts)),
        ("ends", utc_minute(plan.ends)),
        ("grace", (plan.grace / MINUTE).to_string()),
        ("attempts", plan.attempts.map(|limit| limit.to_string()).unwrap_or_default()),
        ("first_to", first_to.to_string()),
        ("seeded_by", seeded_by.unwrap_or_default()),
    ];
    words.into_iter().map(|(name, word)| (name, word.to_owned())).chain(others).collect()
}

fn read(fields: &Fields) -> Result<Plan, Refusal> {
    let moment = |name| parse_millis(fields.get(name)).map_err(|_| refusal(PlanError::OutOfTime));
    let number =
        |name, error| fields.has(name).then(|| fields.get(name).parse::<u16>()).transpose().or(Err(refusal(error)));
    let mut plan = Plan::new(fields.get("title"), fields.get("mode"), moment("starts")?, moment("ends")?);
    plan.is_public = fields.get("listing") == "public";
    if fields.get("format") == "knock_out" {
        let first_to = fields.get("first_to").parse().map_err(|_| refusal(PlanError::FirstTo))?;
        let seeded_by = fields.has("seeded_by").then(|| fields.get("seeded_by").to_owned());
        return Ok(Plan { format: Format::KnockOut { first_to, seeded_by }, ..plan });
    }
    plan.grace = number("grace", PlanError::Grace)?.map_or(Plan::GRACE, |minutes| Millis::from(minutes) * MINUTE);
    plan.attempts = number("attempts", PlanError::Attempts)?.map(u32::from);
    plan.same_bricks = fields.get("bricks") != "fresh";
    plan.live_walls = ["on", "off"].contains(&fields.get("walls")).then(|| fields.get("walls") == "on");
    Ok(plan)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clock::DAY;

    #[test]
    fn a_copy_keeps_the_chosen_times_and_not_those_of_an_early_end() {
        let times = |ends, grace| {
            let copy = copy_of(Plan { grace, ..Plan::new("Cup", "sprint", 0, ends) }, DAY);
            (copy.ends - DAY, copy.grace)
        };
        assert_eq!(times(20 * MINUTE, 0), (20 * MINUTE, 0));
        assert_eq!(times(10 * MINUTE + 123, 9_456), (HOUR, Plan::GRACE));
    }

    #[test]
    fn a_plan_comes_back_from_its_fields() {
        let usual = Plan::new("Cup", "sprint", 20_000 * DAY + 13 * HOUR + 7 * MINUTE, 20_001 * DAY);
        let own = Plan { grace: 0, attempts: Some(3), same_bricks: false, live_walls: Some(false), ..usual.clone() };
        let format = Format::KnockOut { first_to: 3, seeded_by: Some("earlier".to_owned()) };
        for plan in [own, Plan { format, is_public: true, ..usual.clone() }, usual] {
            assert_eq!(read(&fields_of(&plan)).ok(), Some(plan));
        }
    }
}
