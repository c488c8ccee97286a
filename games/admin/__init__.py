"""The admin site, and what all of its pages share. Each feature registers its own pages."""

from django.contrib.auth.models import Group

from games.admin.operators import GroupAdmin, OperatorAdmin
from games.admin.sites import Site
from games.models import Operator

site = Site()
site.register(Operator, OperatorAdmin)
site.register(Group, GroupAdmin)
