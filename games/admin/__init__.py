"""The admin site, and what all of its pages share. Each feature registers its own pages."""

from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group

from games.admin.audit_log import AuditLogAdmin
from games.admin.operators import GroupAdmin, OperatorAdmin
from games.admin.sites import Site
from games.models import Operator

site = Site()
site.register(Operator, OperatorAdmin)
site.register(Group, GroupAdmin)
site.register(LogEntry, AuditLogAdmin)

csrf_failure = site.csrf_failure
