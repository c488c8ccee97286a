if (args[0] == "play") await Play.Run(args[1]);
else if (args[0] == "organise") await Organise.Run(args[1], args[2]);
else Read.Run(args[1]);
