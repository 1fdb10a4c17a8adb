package dev.waybake.jobs.input;

import static dev.waybake.jobs.input.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.jobs.input.lists.LinksFile;
import dev.waybake.jobs.input.lists.Scenario;
import dev.waybake.jobs.input.lists.ScenarioFile;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Links files and scenarios. A slash stands for the end of a line. */
class ListsTest {
    private final Fixtures files = new Fixtures();

    @Test
    void theHeaderSetsTheOrderOfColumns() {
        assertEquals(
                List.of(new Link(1, 2, 3, 4, 0), new Link(3, 4, 1, 2, 0), new Link(-5, 6, 7, 8, 1.5)),
                links(
                        "Name,Cost,Two-Way,X2,Y2,X1,Y1/\"Stairs, north\",0,YES,3,4,1,2/# closed/Ledge,\"1,5\",,7,8,-5,6.0"));
    }

    @Test
    void aCommentIsNoHeaderButAColumnMayBeNamedWithItsMark() {
        assertEquals(
                List.of(new Link(1, 2, 3, 4, 5)),
                links("# give x1, y1, x2, y2, cost/# 9,9,9,9,9/#,x1,y1,x2,y2,cost/7,1,2,3,4,5"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            1,2,3,4,5                                | line 1 holds a link before any header
            x1,y1,x2,y2/1,2,3,4                      | no column cost
            x1,y1,x2,y2,cost//1,2,3,4,1,5            | line 3 has '5' under no column name
            x1,y1,x2,y2,cost/1,2,3,4                 | line 2: the cost is empty
            x1,y1,x2,y2,cost/1,2,3,4,-1              | line 2: The link from 1,2 to 3,4 has cost -1
            x1,y1,x2,y2,cost/1,2,3,4,NaN             | line 2: the cost is 'NaN'
            x1,y1,x2,y2,cost/1.5,2,3,4,1             | line 2: x1 is '1.5'
            x1,y1,x2,y2,cost/1,2,3,4,"1,000"         | thousands
            x1,y1,x2,y2,cost,two_way/1,2,3,4,1,maybe | true or false
            """)
    void aBadLinkIsNamedWithItsLine(String lines, String phrase) {
        assertRefused(() -> links(lines), "links.csv", phrase);
    }

    @Test
    void aTripsToleranceFollowsItsDigits() {
        List<Scenario> trips = trips("version 1/0\tmy cave.map\t9\t8\t1\t2\t3\t4\t2.82842712/0 a.map 9 8 1 2 3 4 2.83");
        assertEquals(new Scenario(2, 9, 8, 1, 2, 3, 4, 2.82842712, trips.get(0).tolerance()), trips.get(0));
        assertEquals(0, trips.get(0).tolerance(), 1e-4);
        assertEquals(0.01, trips.get(1).tolerance(), 1e-4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            version 1                          | no trips
            version 2/height 3                 | changing maps
            version 1/0 a.map 9 8 1 2 3 4      | line 2 has 8 fields
            version 1/0,a.map,9,8,1,2,3,4,2,83 | line 2 has 10 fields
            version 1/0 a.map 9 8 1 2 3 x 2    | line 2: goal y is 'x'
            """)
    void aBadTripIsNamedWithItsLine(String lines, String phrase) {
        assertRefused(() -> trips(lines), "a.scen", phrase);
    }

    private List<Link> links(String lines) {
        return LinksFile.read(files.file("links.csv", lines.replace('/', '\n')), note -> {}).stream()
                .flatMap(link -> link
                        .on(GridMap.builder(100, 100).origin(-50, -50).build().info())
                        .stream())
                .toList();
    }

    private List<Scenario> trips(String lines) {
        return ScenarioFile.read(files.file("a.scen", lines.replace('/', '\n')));
    }
}
