package dev.waybake.bench.suites;

import dev.waybake.Navigator;
import dev.waybake.Route;
import dev.waybake.RouteTables;
import dev.waybake.World;
import dev.waybake.bench.measure.Trips;
import dev.waybake.jobs.verify.Trip;
import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;
import java.util.function.Supplier;

/** A scenario of the competition's dynamic track: an open map, and queries with patches pasted between them. */
final class Replay {
    private record Patch(int width, int height, double[] costs) {}

    private record Paste(Patch patch, int left, int top) {}

    private record Query(List<Paste> edits, Trip trip, double cost) {}

    private final List<Query> queries = new ArrayList<>();
    private final Route route = new Route();
    private final Path patchFile;
    private final Supplier<World> worlds;
    private Navigator nav;

    Replay(Path scenario, Basis basis) throws IOException {
        Scanner words = wordsOf(scenario);
        int height = after("height", words).nextInt();
        int width = after("width", words).nextInt();
        patchFile = scenario.resolveSibling(after("patch", words).next());
        List<Patch> patches = patches(patchFile);
        after("commands", words);
        List<Paste> edits = new ArrayList<>();
        while (words.hasNext()) {
            boolean isEdit = words.next().equals("P");
            words.nextInt();
            if (isEdit) {
                edits.add(new Paste(patches.get(words.nextInt()), words.nextInt(), words.nextInt()));
            } else {
                Trip trip = new Trip(words.nextInt(), words.nextInt(), words.nextInt(), words.nextInt());
                double cost = words.nextDouble();
                queries.add(new Query(List.copyOf(edits), trip, cost < 0 ? Double.POSITIVE_INFINITY : cost));
                edits.clear();
            }
        }
        GridMap open = GridMap.builder(width, height)
                .fill(0, 0, width, height, Terrain.GROUND)
                .build();
        if (basis == Basis.BAKED) {
            RouteTables tables = RouteTables.bake(open);
            worlds = () -> new World(tables);
        } else {
            worlds = () -> World.of(open);
        }
        nav = worlds.get().navigator();
    }

    Path patchFile() {
        return patchFile;
    }

    double[] costs() {
        return queries.stream().mapToDouble(Query::cost).toArray();
    }

    /** Makes the edits that come before a query, and answers it. The first starts a new world, which has learned nothing. */
    double play(int number) {
        if (number == 0) {
            nav = worlds.get().navigator();
        }
        Query query = queries.get(number);
        for (Paste edit : query.edits()) {
            Patch patch = edit.patch();
            nav.world().paste(edit.left(), edit.top(), patch.width(), patch.height(), patch.costs());
        }
        return Trips.cost(query.trip().route(nav, route), route);
    }

    private static List<Patch> patches(Path file) throws IOException {
        Scanner words = wordsOf(file);
        List<Patch> patches = new ArrayList<>();
        for (int left = after("patches", words).nextInt(); left > 0; left--) {
            int height = after("height", words).nextInt();
            int width = after("width", words).nextInt();
            double[] costs = after("map", words)
                    .tokens()
                    .limit(height)
                    .flatMapToInt(String::chars)
                    .mapToDouble(symbol -> ".GS".indexOf(symbol) >= 0 ? 1 : Double.POSITIVE_INFINITY)
                    .toArray();
            patches.add(new Patch(width, height, costs));
        }
        return patches;
    }

    private static Scanner wordsOf(Path file) throws IOException {
        return new Scanner(Files.readString(file)).useLocale(Locale.ROOT);
    }

    private static Scanner after(String keyword, Scanner words) {
        String word;
        do {
            word = words.next();
        } while (!word.equals(keyword));
        return words;
    }
}
