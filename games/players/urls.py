from games.http.routing import route
from games.players import avatar_routes, device_routes, opponents, public_profile, routes

urlpatterns = [
    route("avatars", avatar_routes.Avatars),
    route("players", routes.Players),
    route("players/me", routes.Me),
    route("players/me/link-code", device_routes.LinkCodes),
    route("players/me/recovery-code", device_routes.RecoveryCodes),
    route("players/me/recovery-code/confirm", device_routes.RecoveryCodeConfirmation),
    route("players/sign-in", device_routes.SignIns),
    route("players/sign-in/preview", device_routes.SignInPreview),
    route("players/me/opponents", opponents.Opponents),
    route("players/me/devices", device_routes.Devices),
    route("players/me/devices/<id:id>", device_routes.OneDevice),
    route("players/<id:id>", public_profile.PublicProfile),
    route("players/<id:id>/matches", public_profile.PublicMatches),
]
