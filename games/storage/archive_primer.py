"""zlib's preset dictionary for archives. It holds the text that is common to most of them.

Never change it. If one byte differs, no archive of version 2 can be read.
"""

from typing import Final

_TEXT: Final = """
{"seat":#,"player":null,"bot":{"level":"medium","style":"balanced"},"fill":null}
"level":"expert","style":"expert"}"level":"beginner"}{"match_id":"reaction":"rematch_offered
{"seat":#,"bot":null,"reason":"timeout"}control_changed"by":"timeout""by":"bot""visibility":"public"
[#,{"setup":{"id":"","code":"","created_at":"Z","players":#,"target":#,"visibility":"private",
"turn_seconds":null,"rules":{"continuing":"opponent","last_trick":false,"ties":"void","stakes":false,
"sides":null,"eights_cut":true,"next_opener":"rotate"},"hosted":false,"quick":false,"rated":false,
"label":null},"seats":[{"player":"","bot":null,"timeouts":#,"left":false,"invited":null,"resigned":false,
"has_moved":true,"deserted":false}],"wins":[#,#],"since":"Z","seq":,"status":"finished","winner":#,
"results":[{"game":#,"points":[#,#],"winner":null,"all_points":false,"worth":#},
{"game":#,"points":[#,#],"winner":#,"all_points":true,"worth":#}],"game":{"opener":#,
"deck":[#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#],"dealt":32,"hands":[[],[]],
"points":[#,#],"trick":{"opener":#,"cards":[],"holder":#},"tricks":[{"opener":#,"cards":[#,#],"holder":#},
{"opener":#,"cards":[#,#,#,#],"holder":#}],"rules":{}},"game_number":#,"salt":"","turn":,"fill":null,
"rematch":null,"host":null,"kicked":[],"declined":[],"end_reason":"won","judged_by_seat":false}]
seat_taken{"seat":#,"player":"","bot":null,"fill":null}game_started{"game":#,"opener":#,"deck":[#],"salt":"
move_made{"seat":#,"move":#,"by":"player","holder":#,"trick":null,"draws":[]}
{"seat":#,"move":#,"by":"player","holder":#,"trick":{"opener":#,"cards":[#,#],"holder":#},
"draws":[{"seat":#,"cards":[#]},{"seat":#,"cards":[#]}]}
game_ended{"game":#,"points":[#,#],"winner":#,"all_points":false,"deck":[#],"salt":"","worth":#}
match_ended{"status":"finished","winner":#,"wins":[#,#],"reason":"won"}
"""

PRIMER: Final = _TEXT.replace("\n", "").replace("#", "\0").encode()
