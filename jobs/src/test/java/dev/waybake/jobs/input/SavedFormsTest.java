package dev.waybake.jobs.input;

import static dev.waybake.jobs.input.Fixtures.assertRefused;
import static dev.waybake.jobs.input.Fixtures.draw;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.jobs.input.config.Config;
import dev.waybake.jobs.input.lists.LinksFile;
import dev.waybake.jobs.input.lists.ScenarioFile;
import dev.waybake.jobs.input.maps.MapFiles;
import dev.waybake.map.BadInputException;
import dev.waybake.map.GridMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every text format, saved in the ways that editors and spreadsheets save it. */
class SavedFormsTest {
    enum Sample {
        MOVING_AI("a.map", "type octile\nheight 2\nwidth 3\nmap\n.T@\nSW.\n"),
        DRAWN("a.txt", ".#3\n...\n"),
        CSV("a.csv", "1,wall,2.5\n1,1,1\n"),
        SCENARIO("a.scen", "version 1\n0,cave,3,2,0,0,1,1,1.41421\n"),
        LINKS("links.csv", "x1,y1,x2,y2,cost,two_way\n0,0,2,1,1.5,true\n"),
        CONFIG("a.yaml", "moves: knight\ncorners: one\nterrain:\n  ground: 1.5\n"),
        TMX("a.tmx", Tmx.map(2, 1, Tmx.tileset(Tmx.tile(1, "cost=2.5")), Tmx.layer("Collision", "\n1,2\n"))),
        TMJ("a.tmj", """
                {"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8,
                 "layers": [{"type": "tilelayer", "name": "Collision", "data": [0, 1]}]}
                """),
        LDTK("a.ldtk", """
                {"defs": {"layers": [{"__type": "IntGrid", "identifier": "A", "gridSize": 8, "intGridValues": [{}]}]},
                 "levels": [{"identifier": "One", "pxWid": 16, "pxHei": 8,
                  "layerInstances": [{"__identifier": "A", "__cWid": 2, "intGridCsv": [0, 1]}]}]}
                """);

        private final String name;
        private final String text;

        Sample(String name, String text) {
            this.name = name;
            this.text = text;
        }
    }

    private static final List<UnaryOperator<String>> HARMLESS = List.of(
            text -> text.replace("\n", "\r\n"),
            text -> "\uFEFF" + text,
            text -> text.replace("\n", "\n\n \n"),
            text -> text.replace("\n", "  \n"),
            text -> text.toUpperCase(Locale.ROOT).replace("<?XML VERSION", "<?xml version"),
            text -> text.toLowerCase(Locale.ROOT),
            String::strip);

    private final Fixtures files = new Fixtures();

    @ParameterizedTest
    @EnumSource
    void lineEndsMarksBlankRowsAndLetterCaseChangeNothing(Sample sample) {
        for (UnaryOperator<String> change : HARMLESS) {
            String saved = change.apply(sample.text);
            assertEquals(result(sample, sample.text), result(sample, saved), saved);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aTitleIsSkippedOrNamed(Sample sample) {
        String titled = "The old mill, 2nd floor\n" + sample.text;
        switch (sample) {
            case CONFIG -> assertRefused(() -> result(sample, titled), "title or comment with #");
            case TMX -> assertRefused(() -> result(sample, titled), "line 1", "Nothing may stand before");
            case TMJ, LDTK -> assertRefused(() -> result(sample, titled), "line 1", "not valid JSON", "'The'");
            default -> assertEquals(result(sample, sample.text), result(sample, titled));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"CSV", "SCENARIO", "LINKS", "CONFIG", "TMX"})
    void semicolonsAndDecimalCommasChangeNothing(Sample sample) {
        String saved = sample.text.replace(',', ';').replaceAll("(\\d)\\.([1-9])", "$1,$2");
        assertNotEquals(sample.text, saved);
        assertEquals(result(sample, sample.text), result(sample, saved));
    }

    @ParameterizedTest
    @EnumSource
    void noCutOrChangedCharacterIsACrash(Sample sample) {
        int refusals = 0;
        for (int at = 0; at < sample.text.length(); at++) {
            String head = sample.text.substring(0, at);
            List<String> damaged = new ArrayList<>(List.of(head));
            for (String other : List.of("", "-", "0", "\"", "[", "\n", "é")) {
                damaged.add(head + other + sample.text.substring(at + 1));
            }
            for (String text : damaged) {
                try {
                    result(sample, text);
                } catch (BadInputException e) {
                    assertTrue(e.getMessage().startsWith(sample.name), e.getMessage());
                    refusals++;
                }
            }
        }
        assertTrue(refusals > 0);
    }

    private Object result(Sample sample, String text) {
        InputFile file = files.file(sample.name, text);
        return switch (sample) {
            case SCENARIO ->
                ScenarioFile.read(file).stream()
                        .map(trip -> List.of(trip.startX(), trip.startY(), trip.goalX(), trip.goalY(), trip.length()))
                        .toList();
            case LINKS ->
                LinksFile.read(file, note -> {}).stream()
                        .map(link -> List.of(link.link(), link.twoWay()))
                        .toList();
            case CONFIG ->
                Config.read(file)
                        .bakeOptions(GridMap.drawn(".").info())
                        .toString()
                        .toLowerCase(Locale.ROOT);
            default -> {
                GridMap map = MapFiles.read(file, ImportOptions.NONE).map();
                yield draw(map) + map.info().terrain();
            }
        };
    }
}
