//! Choosing the card for the first empty place, and saying why.

use super::{
    super::hand::{Gap, Hand},
    FactorChain, Rule,
    families::Family,
};
use crate::{
    board::{Bits, Board, Edit, Part, Slot},
    engine::Reasoning,
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
    text::{Text, naming, or, text},
};

pub static ONLY_NEXT: Technique = Technique::plain("only-next");
pub static FEW_PARTNERS: Technique = Technique::hard("few-partners");
pub static WOULD_STRAND: Technique = Technique::hard("would-strand");

pub enum Why {
    Card(Choice),
    Family(Family),
}

pub struct Choice {
    slot: Slot,
    after: usize,
    card: usize,
    /// Every card in the bank that would link here.
    fitting: Bits,
    ground: Ground,
}

enum Ground {
    Only,
    /// The card has one other partner, so it is next or last, and `last` is last.
    FewPartners {
        partner: usize,
        last: usize,
    },
    /// The rival is the only link between these two.
    Strands {
        rival: usize,
        apart: [usize; 2],
    },
}

impl Reasoning for FactorChain {
    type Why = Why;

    fn deduce(&self, board: &Board, found: Found<Why>) -> Flow {
        let step = self.hand.gap(board).and_then(|gap| match self.data.rule {
            Rule::FactFamily => self.next_family(board, &gap),
            Rule::Divides | Rule::CommonFactor | Rule::PrimeSum => self.next_card(&gap),
        });
        step.map_or(NO_MORE, found)
    }

    fn explain(&self, board: &Board, deduction: &Deduction<Why>) -> Words {
        match &deduction.why {
            Why::Card(choice) => self.card_words(board, choice),
            Why::Family(family) => self.family_words(board, family),
        }
    }
}

impl FactorChain {
    fn next_card(&self, gap: &Gap) -> Option<Deduction<Why>> {
        let fitting = self.partners[gap.after] & gap.in_bank;
        let (technique, (card, ground)) = match fitting.single() {
            Some(card) => (&ONLY_NEXT, (card, Ground::Only)),
            None => {
                // One stranded card is the easiest thing to see, and a stranded group the hardest.
                let strands = |most| Some((&WOULD_STRAND, self.stranding(gap, fitting, most)?));
                let few_partners = || Some((&FEW_PARTNERS, self.few_partners(gap, fitting)?));
                strands(1).or_else(few_partners).or_else(|| strands(Bits::CAPACITY))?
            }
        };
        let why = Why::Card(Choice { slot: gap.slot, after: gap.after, card, fitting, ground });
        Some(Deduction { technique, edits: vec![Edit::pick(gap.slot, card)], why })
    }

    /// Every card but the last needs two neighbours. So once the last is known, a card whose only
    /// partners are the one just laid and one other has to be laid now.
    fn few_partners(&self, gap: &Gap, fitting: Bits) -> Option<(usize, Ground)> {
        let in_play = gap.to_come | Bits::only(gap.after);
        let has_one_partner = |&card: &usize| (self.partners[card] & in_play).count() == 1;
        let last = self.hand.end().or_else(|| gap.to_come.iter().find(has_one_partner))?;
        (fitting - Bits::only(last)).iter().find_map(|card| {
            let partner = (self.partners[card] & gap.to_come).single()?;
            Some((card, Ground::FewPartners { partner, last }))
        })
    }

    /// Of two cards that fit, one would split the rest, cutting off at most `most` of them.
    fn stranding(&self, gap: &Gap, fitting: Bits, most: usize) -> Option<(usize, Ground)> {
        fitting.iter().find_map(|rival| {
            let card = (fitting - Bits::only(rival)).single()?;
            let rest = gap.to_come - Bits::only(rival);
            let group = self.group_of(card, rest);
            let cut_off = rest - group;
            // Naming the rival's own partners lets a pupil see the split.
            let named = |cards: Bits| (cards & self.partners[rival]).first();
            let apart = [named(group)?, named(cut_off)?];
            (group.count().min(cut_off.count()) <= most)
                .then_some((card, Ground::Strands { rival, apart }))
        })
    }

    /// The cards that links lead to from this one, among these.
    fn group_of(&self, card: usize, among: Bits) -> Bits {
        let grow = |group: Bits| {
            group.iter().fold(group, |group, card| group | self.partners[card] & among)
        };
        let mut group = Bits::only(card);
        while grow(group) != group {
            group = grow(group);
        }
        group
    }

    /// A card's number, as its name.
    pub(super) fn card_name(&self, board: &Board, card: usize) -> Text {
        naming(self.numbers[card], [Hand::part_of(board, card)])
    }

    fn card_words(&self, board: &Board, choice: &Choice) -> Words {
        let rule = self.data.rule;
        let name = |card| self.card_name(board, card);
        let before = name(choice.after);
        let next = name(choice.card);
        let link = [choice.after, choice.card].map(|card| self.numbers[card]);
        let prime = (rule == Rule::PrimeSum).then_some(", which is prime");
        let fact = text!("{fact}{prime}", fact = rule.fact(&link), prime);
        let fork = |ask: &str| {
            let fitting = or(choice.fitting.iter().map(name));
            text!("{fitting} could follow {before}. Which of them {ask}?", fitting, before, ask)
        };
        let (nudge, reason, lit) = match choice.ground {
            Ground::Only => {
                let wanted = rule.wanted(&before);
                let reason = text!(
                    "{fact}. No other card left {wanted}, so {next} goes next.",
                    fact,
                    wanted,
                    next
                );
                (text!("Which card {wanted}?", wanted), reason, Bits::NONE)
            }
            Ground::FewPartners { partner, last } => {
                let ending = match self.hand.end() {
                    Some(_) => text!("The chain ends at {last}", last = name(last)),
                    None => text!("With just one link, {last} must go last", last = name(last)),
                };
                let reason = text!(
                    "{ending}, so {next} needs a card on each side. \
                     Only {before} and {partner} are left for that, so {next} goes next.",
                    ending,
                    next,
                    before,
                    partner = name(partner),
                );
                let lit = choice.fitting | Bits::from_iter([partner, last]);
                (fork("has the fewest cards to link to"), reason, lit)
            }
            Ground::Strands { rival, apart } => {
                let reason = text!(
                    "Save {rival} for later: it is the only way to get from {one} to {other}. \
                     So {next} goes next: {fact}.",
                    fact,
                    rival = name(rival),
                    one = name(apart[0]),
                    other = name(apart[1]),
                    next,
                );
                (
                    fork("must you save, to reach another card later"),
                    reason,
                    choice.fitting | Bits::from_iter(apart),
                )
            }
        };
        Words::new(nudge, reason)
            .working(rule.calculations(&link))
            .showing(rule.ideas(&link))
            .resting_on([Part::Slot(choice.slot - 1)])
            .resting_on(lit.iter().map(|card| Hand::part_of(board, card)))
    }
}
