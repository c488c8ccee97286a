"""The pages of matches whose cards are not on the table: those never dealt, and decks prepared for later."""

from random import Random

from games.engine.commands import Join
from games.engine.deck import shuffled
from games.engine.match import Bot, PreparedDeal
from games.matches.services import organising
from games.matches.services.writing import execute, new_setup
from tests.admin.tables import MATCHES, guest, url


def test_every_step_of_a_match_that_was_forfeited_before_its_deal_can_be_seen(boss):
    ana, setup = guest("Ana"), new_setup(2, 2, "private", 60, check_in_seconds=60)
    waiting = organising.open_match_for(setup, [ana, guest("Bogdan")]).state
    assert "the check-in ends" in boss.get(url(waiting)).text
    execute(setup.id, Join(ana))
    state = organising.forfeit(setup.id, 1).state
    assert {boss.get(url(state), {"at": at}).status_code for at in range(1, state.seq + 1)} == {200}
    assert "Side 1 forfeits." in boss.get(url(state)).text
    assert setup.id in boss.get(MATCHES).text


def test_showing_the_hands_does_not_show_the_next_prepared_deck(boss):
    first, second = (PreparedDeal(shuffled(2, Random(seed))) for seed in (1, 2))
    setup = new_setup(2, 2, "private", None, deals=(first, second))
    state = organising.open_match_for(setup, [guest(), Bot()]).state
    page = boss.post(url(state, "reveal"), follow=True).text
    assert " ".join(first.deck) in page
    assert " ".join(second.deck) not in page
