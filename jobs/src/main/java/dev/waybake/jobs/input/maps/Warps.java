package dev.waybake.jobs.input.maps;

import dev.waybake.internal.util.Locations;
import dev.waybake.jobs.input.Exit;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.map.BadInputException;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.MapJoiner;
import dev.waybake.map.Stagger;
import dev.waybake.map.Terrain;
import dev.waybake.map.Warp;
import dev.waybake.map.WorldGrid;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns the exits of a world's maps into warps, and lists those that lead nowhere. */
final class Warps {
    private final MapJoiner joiner;
    private final MapImport job;
    private final Map<String, Known> maps = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private record Known(GridMap map, List<Exit> exits) {}

    Warps(MapJoiner joiner, MapImport job) {
        this.joiner = joiner;
        this.job = job;
    }

    /** Takes a map that the joiner has. */
    void know(String name, GridMap map, List<Exit> exits) {
        maps.put(name, new Known(map, exits));
        map.info().areas().forEach(area -> maps.putIfAbsent(area.name(), new Known(map, List.of())));
    }

    /** Gives the joiner every exit that leads somewhere, and counts them. */
    int addAll() {
        int taken = 0;
        for (Map.Entry<String, Known> from : maps.entrySet()) {
            for (Exit exit : from.getValue().exits) {
                try {
                    add(exit, from.getKey(), from.getValue().map);
                    taken++;
                } catch (BadInputException dangling) {
                    job.list(exit.place() + ": left out. " + dangling.getMessage());
                }
            }
        }
        return taken;
    }

    private void add(Exit exit, String from, GridMap map) {
        String file = Locations.nameOf(exit.toMap().strip());
        String to = maps.containsKey(file) ? file : file.replaceFirst("\\.[A-Za-z]+$", "");
        Point end = cellOf(exit.link().toX(), exit.link().toY(), maps.get(to));
        boolean any = false;
        for (Rectangle box : exit.cells()) {
            for (int y = box.y; y < box.y + box.height; y++) {
                for (int x = box.x; x < box.x + box.width; x++) {
                    if (!List.of(Terrain.WALL, Terrain.VOID).contains(map.terrainAt(x, y))) {
                        Warp warp = new Warp(
                                from,
                                to,
                                new Link(
                                        x,
                                        y,
                                        end.x,
                                        end.y,
                                        exit.link().cost(),
                                        exit.link().tag()));
                        (exit.twoWay() ? List.of(warp, warp.reversed()) : List.of(warp)).forEach(joiner::warp);
                        any = true;
                    }
                }
            }
        }
        if (!any) {
            throw new BadInputException("The warp to " + to + ":" + end.x + "," + end.y + " lies on no open cell");
        }
    }

    /** The cell in the middle of a tile as the editor numbers it. */
    private static Point cellOf(int tileX, int tileY, @Nullable Known known) {
        if (known == null) {
            return new Point(tileX, tileY);
        }
        MapInfo map = known.map.info();
        Point tile = Stagger.of(map)
                .map(stagger -> new Point(stagger.cellX(tileX, tileY), stagger.cellY(tileX, tileY)))
                .orElse(new Point(tileX, tileY));
        double cuts = WorldGrid.subdivision(map);
        return new Point((int) Math.floor((tile.x + 0.5) * cuts), (int) Math.floor((tile.y + 0.5) * cuts));
    }
}
