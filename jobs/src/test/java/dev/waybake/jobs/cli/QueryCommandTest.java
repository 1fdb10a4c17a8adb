package dev.waybake.jobs.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code waybake query}. */
final class QueryCommandTest {
    private static final String OK = "{\"status\":\"ok\"}";
    private static final String ONE_STEP = "{\"status\":\"found\",\"cost\":1.000000}";

    private static Path tables;

    @BeforeAll
    static void bake(@TempDir Path folder) {
        tables = Baked.of(folder, Baked.ROOMS);
    }

    @Test
    void answersRoutesAndDistancesWithAStatusForEveryFailure() {
        converse("""
                route 0 0 2 2           -> {"status":"found","cost":2.828431,"cells":[[0,0],[1,1],[2,2]]}
                route 1 1 1 1           -> {"status":"found","cost":0.000000,"cells":[[1,1]]}
                distance 0 2 8 2        -> {"status":"found","cost":8.000000}
                distance 0 0 11 0       -> {"status":"unreachable"}
                distance 4 0 0 0        -> {"status":"start-blocked"}
                route 0 0 4 0           -> {"status":"goal-blocked"}
                route 0 0 -1 0          -> {"status":"outside"}
                route 0 0 99999999999 0 -> {"status":"outside"}
                """);
    }

    @Test
    void findsTheNearestGoalAndChases() {
        converse("""
                nearest 0 0 8 2 11 0 2 0 -> {"status":"found","cost":2.000000,"cells":[[0,0],[1,0],[2,0]]}
                nearest 0 0 11 0         -> {"status":"unreachable"}
                chase 0 2 8 2 6          -> {"status":"found","cost":2.000000,"cells":[[0,2],[1,2],[2,2]]}
                chase 0 0 4 0 0          -> {"status":"goal-blocked"}
                """);
    }

    @Test
    void readsCellsAndTakesEditsBack() {
        converse("""
                undo             -> {"status":"ok"}
                cell 12 0        -> {"status":"outside"}
                cell 4 0         -> {"status":"found","terrain":"wall"}
                terrain 4 2 wall -> {"status":"ok"}
                revert 4 2       -> {"status":"ok"}
                cell 4 2         -> {"status":"found","terrain":"ground","cost":1.000000}
                undo             -> {"status":"ok"}
                cell 4 2         -> {"status":"found","terrain":"wall"}
                npc rat          -> {"status":"ok"}
                terrain 4 2 ground -> {"status":"ok"}
                cell 4 2         -> {"status":"found","terrain":"wall","cost":1.000000}
                profile default  -> {"status":"ok"}
                cell 4 2         -> {"status":"found","terrain":"wall"}
                """);
    }

    @Test
    void anUnknownNameListsTheValidOnesAndChangesNothing() {
        List<String> answers = ask("terrain 0 0 lava\nprofile ogre\nnearest 0 0 1 1 2\ndistance 0 0 1 0");
        assertTrue(answers.get(0).matches(".*error.*'lava'.*wall, ground.*"), answers::toString);
        assertTrue(answers.get(1).matches(".*error.*'ogre'.*default.*"), answers::toString);
        assertTrue(answers.get(2).matches(".*error.*nearest X Y GX GY.*"), answers::toString);
        assertEquals(ONE_STEP, answers.get(3));
    }

    @Test
    void editsChangeTheNextAnswer() {
        converse("""
                block 4 2           -> {"status":"ok"}
                distance 3 2 5 2    -> {"status":"unreachable"}
                cost 4 2 2.5        -> {"status":"ok"}
                distance 3 2 5 2    -> {"status":"found","cost":3.500000}
                open 9 0            -> {"status":"ok"}
                distance 8 0 10 0   -> {"status":"found","cost":2.000000}
                link 0 0 11 1 0.25  -> {"status":"ok"}
                route 0 0 11 1      -> {"status":"found","cost":0.250000,"cells":[[0,0],[11,1]],"links":[1]}
                unlink 3 2 4 2      -> {"status":"ok"}
                unlink 0 0 11 1     -> {"status":"ok"}
                distance 3 2 5 2    -> {"status":"unreachable"}
                distance 5 2 3 2    -> {"status":"found","cost":3.500000}
                """);
    }

    @Test
    void anNpcKeepsItsEditsToItself() {
        converse("""
                npc ann           -> {"status":"ok"}
                open 9 0          -> {"status":"ok"}
                npc bob           -> {"status":"ok"}
                distance 8 0 10 0 -> {"status":"unreachable"}
                npc -             -> {"status":"ok"}
                distance 8 0 10 0 -> {"status":"unreachable"}
                block 4 2         -> {"status":"ok"}
                npc ann           -> {"status":"ok"}
                distance 8 0 10 0 -> {"status":"found","cost":2.000000}
                distance 3 2 5 2  -> {"status":"unreachable"}
                """);
    }

    @Test
    void answersBehaviours() {
        converse("""
                flank 1 2 4 2 -1 0 2   -> {"status":"cannot-flank"}
                flank 7 2 4 2 -1 0 2   -> {"status":"found","cost":2.000000,"cells":[[7,2],[6,2],[5,2]]}
                flee 11 3 5 9 3        -> {"status":"cornered"}
                flee 10 3 5 9 3 0 0    -> {"status":"found","cost":1.000000,"cells":[[10,3],[11,3]]}
                weave 9 3 11 3         -> {"status":"found","cost":2.000000,"cells":[[9,3],[10,3],[11,3]]}
                wander 4 0 5 1         -> {"status":"start-blocked"}
                watched 9 3 1 0 5      -> {"status":"found","cells":[[10,3],[11,3]]}
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fly 1 2                  | give one of: route, distance
            route 0 0 1              | write: route X Y GX GY
            route 0 0 1 1 1          | There are 5 values
            route 0 0 1.5 1          | not a whole number
            cost 0 0 NaN             | not a number
            cost 0 0 2,5             | not a number
            cost 0 0 0               | cost
            link 0 0 1 0 -1          | cost
            block 12 0               | off the map
            flee 0 0 5 1 1 2         | write: flee
            flee 0 0 -5 1 1          | budget
            flank 0 0 2 2 1 0 3 up   | not left or right
            watched 0 0 0 0 3        | facing
            npc                      | write: npc ID
            """)
    void aMalformedRequestGetsAnErrorAndChangesNothing(String request, String cause) throws JsonParserException {
        List<String> answers = ask(request + "\ndistance 0 0 1 0");

        assertError(answers.get(0), cause);
        assertEquals(List.of(ONE_STEP), answers.subList(1, answers.size()));
    }

    @Test
    void theUsersTextStaysText() throws JsonParserException {
        String word = "\"},{\\é\u0001";

        assertError(ask(word).get(0), "'" + word + "'");
    }

    @Test
    void anOverlongLineIsRefusedAndTheNextIsRead() throws JsonParserException {
        List<String> answers = ask("npc " + "x".repeat(Requests.LONGEST_LINE) + "\nnpc -\n");

        assertError(answers.get(0), "at most");
        assertEquals(List.of(OK), answers.subList(1, answers.size()));
    }

    @Test
    void readsAFileAsWindowsSavesIt() {
        assertEquals(List.of(ONE_STEP, OK), ask("\uFEFFDistance\t0 0  1 0 \r\n\r\n  \r\nBLOCK 1 1\r\n"));
    }

    @Test
    void eachAnswerIsOutBeforeMoreInputIsAwaited() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<String> seenWhileWaiting = new ArrayList<>();
        InputStream waiting = new InputStream() {
            @Override
            public int read() {
                seenWhileWaiting.add(out.toString(UTF_8));
                return -1;
            }
        };
        InputStream in = new SequenceInputStream(new ByteArrayInputStream("npc -\nroute 0".getBytes(UTF_8)), waiting);

        Main.run(in, out, OutputStream.nullOutputStream(), "query", tables.toString());

        assertEquals(List.of(OK + "\n"), seenWhileWaiting);
    }

    @Test
    void costsAreRoundedToSixDecimals() {
        assertEquals("3.000000", Answer.format(2.9999996));
        assertEquals("0.010000", Answer.format(0.01));
        assertEquals("50000000000000.500000", Answer.format(5e13 + 0.5));
    }

    private static void assertError(String line, String cause) throws JsonParserException {
        JsonObject answer = JsonParser.object().from(line);
        assertEquals("error", answer.getString("status"), line);
        assertTrue(answer.getString("message").contains(cause), line);
    }

    /** Each line is a request, an arrow, and its answer. */
    private static void converse(String script) {
        Run.converse(script, "query", tables);
    }

    private static List<String> ask(String requests) {
        return Run.withInput(requests, "query", tables).exits(0).out().lines().toList();
    }
}
