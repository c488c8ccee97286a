"""The operators' pages: finding a match or a player, seeing what happened, and stepping in."""

from django.contrib.auth.models import Group

from games.admin.matches import MatchAdmin
from games.admin.operators import GroupAdmin, OperatorAdmin
from games.admin.players import PlayerAdmin
from games.admin.sites import Site
from games.models import Match, Operator, Player

site = Site()
site.register(Match, MatchAdmin)
site.register(Player, PlayerAdmin)
site.register(Operator, OperatorAdmin)
site.register(Group, GroupAdmin)
