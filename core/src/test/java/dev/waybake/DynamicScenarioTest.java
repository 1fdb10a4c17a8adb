package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.SharedMaps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Replays the samples of the Grid-based Path Planning Competition's dynamic track, which start all open. */
final class DynamicScenarioTest {
    @Test
    void arena() throws IOException {
        assertEquals(2000, replay(SharedMaps.path("gppc-dynamic/dao_arena2.scen")));
    }

    @Test
    void oneMapTurningIntoAnother() throws IOException {
        assertEquals(2200, replay(SharedMaps.path("gppc-dynamic/switch_sc1_Aurora_TheFrozenSea.scen")));
    }

    private static int replay(Path scenario) throws IOException {
        List<String> lines = Files.readAllLines(scenario);
        int height = value(lines.get(1));
        int width = value(lines.get(2));
        List<Patch> patches = patches(scenario.resolveSibling(lines.get(4).substring("patch ".length())));
        World world = new World(RouteTables.bake(GridMap.builder(width, height)
                .fill(0, 0, width, height, Terrain.GROUND)
                .build()));
        Navigator nav = world.navigator();
        Route route = new Route();
        int queries = 0;
        for (String line : lines.subList(lines.indexOf("commands") + 1, lines.size())) {
            String[] words = line.split(" ", -1);
            if (words[0].equals("P")) {
                Patch patch = patches.get(number(words, 2));
                world.paste(number(words, 3), number(words, 4), patch.width, patch.height, patch.costs);
            } else {
                nav.route(number(words, 2), number(words, 3), number(words, 4), number(words, 5), route);
                double cost = Double.parseDouble(words[6]);
                RouteChecks.assertCost(cost < 0 ? Double.POSITIVE_INFINITY : cost, route.cost(), line);
                assertEquals(cost >= 0, nav.isWalkable(route), line);
                queries++;
            }
        }
        return queries;
    }

    private static List<Patch> patches(Path file) throws IOException {
        Iterator<String> lines = Files.readAllLines(file).iterator();
        List<Patch> patches = new ArrayList<>();
        while (lines.hasNext()) {
            if (lines.next().startsWith("patch ")) {
                patches.add(new Patch(lines));
            }
        }
        return patches;
    }

    private static int value(String line) {
        return number(line.split(" ", -1), 1);
    }

    private static int number(String[] words, int index) {
        return Integer.parseInt(words[index]);
    }

    private static final class Patch {
        final int height;
        final int width;
        final double[] costs;

        Patch(Iterator<String> lines) {
            height = value(lines.next());
            width = value(lines.next());
            assertEquals("map", lines.next());
            costs = new double[width * height];
            for (int y = 0; y < height; y++) {
                String row = lines.next();
                for (int x = 0; x < width; x++) {
                    costs[y * width + x] = row.charAt(x) == '.' ? 1 : Double.POSITIVE_INFINITY;
                }
            }
        }
    }
}
