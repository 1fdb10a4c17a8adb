package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.fail;

import dev.waybake.map.BakeOptions;
import dev.waybake.map.Corners;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Small maps with known answers, each for a kind of fault that pathfinders have had, at several sector sizes. */
final class CasesTest {
    private static final Map<String, Moves> MOVES = Map.of("4", Moves.FOUR, "8", Moves.EIGHT, "knight", Moves.KNIGHT);

    @TestFactory
    List<DynamicTest> everyCaseGivesItsAnswers() throws IOException, URISyntaxException {
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> files =
                Files.list(Path.of(CasesTest.class.getResource("/cases").toURI()))) {
            files.sorted().forEach(file -> {
                for (int sector : new int[] {0, 4, 8, 16, 32}) {
                    tests.add(DynamicTest.dynamicTest(
                            file.getFileName() + ", sector " + sector, () -> run(file, sector)));
                }
            });
        }
        assertFalse(tests.isEmpty());
        return tests;
    }

    private static void run(Path file, int sector) throws IOException {
        List<String> lines = new ArrayList<>(Files.readAllLines(file));
        List<String> drawing = lines.subList(lines.indexOf("map:") + 1, lines.indexOf("end"));
        GridMap.Builder builder = GridMap.drawn(String.join("\n", drawing)).toBuilder();
        drawing.clear();
        Profile profile = Profile.DEFAULT;
        List<String[]> script = new ArrayList<>();
        for (String line : lines) {
            String[] words = line.replaceAll("#.*", "").trim().split(" +", -1);
            switch (words[0]) {
                case "", "map:", "end" -> {}
                case "moves:" -> profile = profile.withMoves(MOVES.get(words[1]));
                case "corners:" -> profile = profile.withCorners(Corners.valueOf(words[1].toUpperCase(Locale.ROOT)));
                case "size:" -> profile = profile.withSize(Integer.parseInt(words[1]));
                case "link" -> {
                    Spot from = spot(words, 1);
                    Spot to = spot(words, 3);
                    builder.link(new Link(from.x(), from.y(), to.x(), to.y(), Double.parseDouble(words[5])));
                }
                default -> script.add(words);
            }
        }
        GridMap map = builder.build();
        BakeOptions options = BakeOptions.of(profile).withSector(sector).withRegion(sector == 0 ? 256 : 16);
        Navigator nav = RouteTables.bake(map, options).navigator();
        Reference reference = new Reference(map, profile);
        script.forEach(words -> perform(words, nav, reference));
    }

    private static void perform(String[] words, Navigator nav, Reference reference) {
        Spot at = spot(words, 1);
        switch (words[0]) {
            case "block" -> {
                nav.world().block(at.x(), at.y());
                reference.block(at.x(), at.y());
            }
            case "open" -> {
                nav.world().open(at.x(), at.y());
                reference.open(at.x(), at.y());
            }
            case "cost" -> {
                nav.world().cost(at.x(), at.y(), Double.parseDouble(words[3]));
                reference.cost(at.x(), at.y(), Double.parseDouble(words[3]));
            }
            case "route" -> {
                Spot goal = spot(words, 3);
                String line = String.join(" ", words);
                Route route = new Route();
                Status status = nav.route(at.x(), at.y(), goal.x(), goal.y(), route);
                if (Character.isDigit(words[6].charAt(0))) {
                    assertEquals(Double.parseDouble(words[6]), route.cost(), 0.001, line);
                } else {
                    assertEquals(words[6], status.label(), line);
                }
                RouteChecks.assertExact(reference, nav, at, goal, line);
            }
            default -> fail("Unknown line: " + String.join(" ", words));
        }
    }

    private static Spot spot(String[] words, int first) {
        return new Spot(Integer.parseInt(words[first]), Integer.parseInt(words[first + 1]));
    }
}
