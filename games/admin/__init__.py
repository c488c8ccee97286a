"""The operators' site, and what the pages of all features share. Each feature registers its own."""

from django.contrib.auth.models import Group

from games.admin.operators import GroupAdmin, OperatorAdmin
from games.admin.sites import Site
from games.models import Operator

site = Site()
site.register(Operator, OperatorAdmin)
site.register(Group, GroupAdmin)
