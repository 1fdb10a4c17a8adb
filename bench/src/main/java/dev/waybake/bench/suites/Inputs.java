package dev.waybake.bench.suites;

import dev.waybake.map.BadInputException;
import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The files that a run measures on.
 *
 * @param maps the maps that have a scenario, the six first
 * @param drawn the maps that are drawn in text, and need no scenario
 * @param replays scenarios of the competition's dynamic track
 * @param chosen whether the user named them, so that they replace each suite's own choice
 */
public record Inputs(List<MapFile> maps, List<MapFile> drawn, List<File> replays, boolean chosen) {
    /** All that the folders hold, or only what is named if anything is. */
    public static Inputs find(List<File> folders, List<String> names) {
        List<MapFile> maps = new ArrayList<>();
        List<MapFile> drawn = new ArrayList<>();
        List<File> replays = new ArrayList<>();
        List<String> known = new ArrayList<>();
        for (File folder : folders) {
            File[] scenarios = folder.getAbsoluteFile().listFiles((parent, file) -> file.endsWith(".scen"));
            File[] drawings = folder.getAbsoluteFile().listFiles((parent, file) -> file.endsWith(".txt"));
            if (scenarios == null || drawings == null || scenarios.length + drawings.length == 0) {
                throw new BadInputException("--maps " + folder + " is not a folder with .scen or .txt files");
            }
            Arrays.stream(drawings).sorted().map(MapFile::new).forEach(drawn::add);
            Arrays.sort(scenarios);
            for (File scenario : scenarios) {
                String name = scenario.getName().replaceFirst("(\\.map)?\\.scen$", "");
                File map = new File(scenario.getParent(), name + ".map");
                boolean wanted = !known.contains(name) && (names.isEmpty() || names.contains(name));
                known.add(name);
                if (wanted && new File(scenario.getParent(), name + ".patch").isFile()) {
                    replays.add(scenario);
                } else if (wanted
                        && map.isFile()
                        && new MapFile(map).scenario().toFile().isFile()) {
                    maps.add(new MapFile(map));
                } else if (wanted) {
                    throw new BadInputException(scenario + " must be " + name + ".map.scen, beside " + name + ".map");
                }
            }
        }
        drawn.forEach(map -> known.add(map.name()));
        drawn.removeIf(map -> !names.isEmpty() && !names.contains(map.name()));
        if (!known.containsAll(names)) {
            throw new BadInputException("--map names " + names + ", but the folders hold " + known);
        }
        maps.sort(Comparator.comparing(map -> MapFile.SIX.indexOf(map.name()), Integer::compareUnsigned));
        return new Inputs(maps, drawn, replays, !names.isEmpty());
    }
}
