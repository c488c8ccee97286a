if (args[0] == "play") await Play.Run(args[1]);
else Read.Run(args[1]);
