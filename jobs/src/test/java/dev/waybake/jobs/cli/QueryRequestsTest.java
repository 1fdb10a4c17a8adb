package dev.waybake.jobs.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The requests of {@code waybake query} that stand for the rest of the Java API. */
final class QueryRequestsTest {
    private static Path map;

    @BeforeAll
    static void draw(@TempDir Path folder) throws IOException {
        map = Files.writeString(folder.resolve("rooms.txt"), Baked.ROOMS);
    }

    @Test
    void answersTheOtherQueries() {
        converse("""
                reachable 0 0 8 0         -> {"status":"found"}
                next 0 2 8 2              -> {"status":"found","cost":8.000000,"cell":[1,2],"leg":"walk"}
                within 2 0 4 0 1          -> {"status":"found","cost":1.000000,"cells":[[2,0],[3,0]]}
                closest 7 0 10 0          -> {"status":"found","cost":1.000000,"cells":[[7,0],[8,0]]}
                standable 4 0             -> {"status":"found","cells":[[3,0]]}
                distances 1 0 0 2 0 11 0  -> {"status":"found","costs":[2.000000,null]}
                range 0 0 1               -> {"status":"found","cells":[[0,0],[1,0],[0,1]],"costs":[0.000000,1.000000,1.000000]}
                range 4 0 1               -> {"status":"start-blocked"}
                search 0 2 2 2            -> {"status":"ok"}
                resume 1000               -> {"status":"found","cost":2.000000,"cells":[[0,2],[1,2],[2,2]]}
                """);
    }

    @Test
    void blockersStandUntilTheyAreCleared() {
        converse("""
                blockers 4 2 3 2 1 0   -> {"status":"ok"}
                route 3 2 5 2          -> {"status":"unreachable"}
                distance 3 2 5 2       -> {"status":"unreachable"}
                distance 3 2 3 0       -> {"status":"found","cost":2.000000}
                chase 3 2 6 2 1        -> {"status":"unreachable"}
                range 0 0 1            -> {"status":"found","cells":[[0,0],[0,1]],"costs":[0.000000,1.000000]}
                crowd 1 6 2            -> {"status":"ok"}
                crowd-next 3 2         -> {"status":"unreachable"}
                blockers               -> {"status":"ok"}
                crowd-route 3 2        -> {"status":"found","cost":2.000000,"cells":[[3,2],[4,2],[5,2]]}
                field 5 2 0 0          -> {"status":"ok"}
                field-next 3 2         -> {"status":"found","cost":2.000000,"cell":[4,2],"leg":"walk"}
                field-route 1 0        -> {"status":"found","cost":1.000000,"cells":[[1,0],[0,0]]}
                """);
    }

    @Test
    void reshapesTheLastRouteOrAKeptOne() {
        converse("""
                route 0 0 3 1          -> {"status":"found","cost":3.414216,"cells":[[0,0],[1,1],[2,1],[3,1]]}
                waypoints              -> {"status":"found","waypoints":[[0,0],[1,1],[3,1]],"legs":["walk","walk","walk"]}
                smooth                 -> {"status":"found","length":3.162278,"points":[[0,0],[3,1]],"legs":["walk","walk"]}
                keep a                 -> {"status":"ok"}
                straighten route=a     -> {"status":"found","cost":3.414216,"cells":[[0,0],[1,0],[2,1],[3,1]]}
                turns 3 first=1 route=a -> {"status":"found","ends":[1,3],"costs":[1.000000,2.414216]}
                intercept 3 1 1 a 1    -> {"status":"found","cost":1.000000,"cells":[[3,1],[2,1]]}
                block 1 0              -> {"status":"ok"}
                walkable route=a       -> {"status":"ok","walkable":false}
                walkable 2 route=a     -> {"status":"ok","walkable":true}
                """);
    }

    @Test
    void behavioursTakeTheirOptions() {
        converse("""
                evade 6 3 5 3                  -> {"status":"found","cost":1.000000,"cells":[[6,3],[7,3]]}
                flee 11 3 5 9 3 danger=1       -> {"status":"found","cost":0.000000,"cells":[[11,3]]}
                chase 3 0 5 0 2                -> {"status":"found","cost":0.000000,"cells":[[3,0]]}
                chase 3 2 5 0 2 sight=true     -> {"status":"found","cost":2.000000,"cells":[[3,2],[4,2],[5,2]]}
                watched 10 3 1 0 1 fov=360     -> {"status":"found","cells":[[9,3],[11,3]]}
                watched 10 3 west 1            -> {"status":"found","cells":[[9,3]]}
                weave 0 2 3 2 width=0          -> {"status":"found","cost":3.000000,"cells":[[0,2],[1,2],[2,2],[3,2]]}
                wander 0 0 2 1 3 0 0           -> {"status":"found","cost":2.000000,"cells":[[0,0],[1,0],[2,0]]}
                pincer 10 3 1 0 1 8 3 10 0     -> {"status":"found","routes":[{"status":"found","cost":1.000000,"cells":[[8,3],[9,3]]},{"status":"cannot-flank"}]}
                route 0 2 6 2                  -> {"status":"found","cost":6.000000,"cells":[[0,2],[1,2],[2,2],[3,2],[4,2],[5,2],[6,2]]}
                keep guard                     -> {"status":"ok"}
                ambush 5 0 1 guard 1 0 2 1 0 9 -> {"status":"found","cost":1.000000,"cells":[[5,0],[5,1]]}
                """);
    }

    @Test
    void makesEveryKindOfEdit() {
        converse("""
                cost 0 0 2 width=4 height=4     -> {"status":"ok"}
                distance 0 3 3 3                -> {"status":"found","cost":6.000000}
                paste 0 0 2 1 wall 3            -> {"status":"ok"}
                distance 1 0 2 0                -> {"status":"found","cost":2.500000}
                revert-all                      -> {"status":"ok"}
                batch block 4 2; link 0 0 8 0 1 -> {"status":"ok"}
                next 0 0 8 0                    -> {"status":"found","cost":1.000000,"cell":[8,0],"leg":"link"}
                remove-link 0 0 8 0             -> {"status":"ok"}
                rebake                          -> {"status":"ok"}
                reachable 0 0 8 0               -> {"status":"unreachable"}
                undo                            -> {"status":"ok"}
                undo                            -> {"status":"ok"}
                npc rat                         -> {"status":"ok"}
                reprice 4 ground                -> {"status":"ok"}
                distance 3 2 5 2                -> {"status":"found","cost":8.000000}
                revert-prices                   -> {"status":"ok"}
                distance 3 2 5 2                -> {"status":"found","cost":2.000000}
                """);
    }

    @Test
    void putsUpAndTakesDownFences() {
        converse("""
                fence 3 2 east one_way  -> {"status":"ok"}
                reachable 3 2 5 2       -> {"status":"unreachable"}
                distance 5 2 3 2        -> {"status":"found","cost":2.000000}
                fenced 3 2 east         -> {"status":"found","fenced":true}
                fenced 4 2 west         -> {"status":"found","fenced":false}
                fence 4 2 WEST clear    -> {"status":"ok"}
                reachable 5 2 3 2       -> {"status":"unreachable"}
                unfence 3 2 east        -> {"status":"ok"}
                distance 3 2 5 2        -> {"status":"found","cost":2.000000}
                batch fence 4 2 east; fence 0 0 east -> {"status":"ok"}
                reachable 3 2 5 2       -> {"status":"unreachable"}
                revert-fence 5 2 west   -> {"status":"ok"}
                reachable 3 2 5 2       -> {"status":"found"}
                """);
    }

    @Test
    void linksHaveTagsThatAnNpcCanBeDenied() {
        converse("""
                link 8 0 10 0 1 tag=Iron Key -> {"status":"ok"}
                route 8 0 11 0          -> {"status":"found","cost":2.000000,"cells":[[8,0],[10,0],[11,0]],"links":[1],"tags":["iron key"]}
                next 8 0 11 0           -> {"status":"found","cost":2.000000,"cell":[10,0],"leg":"link","tag":"iron key"}
                npc thief               -> {"status":"ok"}
                deny iron key           -> {"status":"ok"}
                reachable 8 0 11 0      -> {"status":"unreachable"}
                allow iron key          -> {"status":"ok"}
                reachable 8 0 11 0      -> {"status":"found"}
                deny IRON KEY           -> {"status":"ok"}
                revert-tags             -> {"status":"ok"}
                reachable 8 0 11 0      -> {"status":"found"}
                """);
    }

    @Test
    void aRebakeCanBeSavedButNotOverTheTablesInUse(@TempDir Path folder) {
        Path tables = folder.resolve("new tables");
        assertEquals(
                "{\"status\":\"ok\"}", ask("block 4 2\nrebake into=" + tables).get(1));

        Run.withInput("reachable 3 2 5 2\nrebake into=" + tables + "\nrebake into=" + map + "/x", "query", tables)
                .exits(0, "unreachable", "this command's input", "Cannot write");
    }

    @Test
    void movesUnitsAndFollowers() {
        converse("""
                link 8 0 10 0 1   -> {"status":"ok"}
                unit 7 0          -> {"status":"ok","unit":0}
                unit 0 0          -> {"status":"ok","unit":1}
                unit 0 3          -> {"status":"ok","unit":2}
                send 0 10 0       -> {"status":"ok"}
                send 1 3 0        -> {"status":"ok"}
                speed 1 0.5       -> {"status":"ok"}
                hold 2            -> {"status":"ok"}
                step              -> {"status":"ok","units":[[8,0],[1,0],[0,3]]}
                step              -> {"status":"ok","units":[[10,0],[1,0],[0,3]],"links":[0]}
                progress          -> {"status":"ok","progress":["arrived","moving","holding"]}
                remove 1          -> {"status":"ok"}
                put 2 1 1         -> {"status":"ok"}
                unit-at 1 1       -> {"status":"ok","unit":2}
                step              -> {"status":"ok","units":[[10,0],null,[1,1]]}
                follower ann 8 1  -> {"status":"ok"}
                follow ann 10 0 2 -> {"status":"ok"}
                update ann 0.25   -> {"status":"ok","progress":"moving","cell":[8,1],"at":[8.500000,1.000000],"heading":[0.000000,-1.000000]}
                update ann 0.25   -> {"status":"ok","progress":"moving","cell":[8,0],"at":[8.500000,0.500000],"heading":[0.000000,-1.000000],"link":[[8,0],[10,0]],"share":0.000000}
                """);
    }

    @Test
    void aSavedGameGoesOnInAnotherProcess() throws JsonParserException {
        List<String> saved = ask("block 1 0\nunit 0 0\nsend 0 2 0\nsave\nsave-traffic");
        String edits = JsonParser.object().from(saved.get(3)).getString("saved");
        String units = JsonParser.object().from(saved.get(4)).getString("saved");
        converse("""
                restore %s         -> {"status":"ok"}
                restore-traffic %s -> {"status":"ok"}
                cell 1 0           -> {"status":"found","terrain":"wall"}
                step               -> {"status":"ok","units":[[0,1]]}
                """.formatted(edits, units));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            unit 4 0                   | 4,0 would be on a wall
            send 3 0 0                 | no unit 3
            smooth                     | no route
            intercept 0 0 1 ghost 1    | 'ghost' is not the ID
            resume 5                   | No search
            crowd-next 0 0             | has no goal
            update bob 1               | 'bob' is not the ID
            reprice 2 ground           | npc ID
            deny ferry                 | npc ID
            fence 0 0 up               | north, east, south, west
            fence 0 0 east both        | one_way or clear
            fence 99 0 east            | off the map
            link 0 0 1 1 1 ferry       | tag=NAME
            route town:0 0 1 1         | has no areas
            restore %                  | Base64
            restore-traffic AAAA       | damaged
            batch block 1 0; step      | Unknown request 'step'
            batch block 1 0; open 99 0 | off the map
            chase 0 0 1 1 1 sight=yes  | true or false
            weave 0 0 1 1 hop=true     | write: weave
            distances 2 0 0 1 1        | from 1 to 1
            """)
    void aRequestThatCannotBeMetGetsAnErrorAndChangesNothing(String request, String cause) {
        List<String> answers = ask(request + "\ndistance 0 0 1 0");
        assertTrue(answers.get(0).contains("\"error\"") && answers.get(0).contains(cause), answers::toString);
        assertEquals("{\"status\":\"found\",\"cost\":1.000000}", answers.get(1));
    }

    @Test
    void theManualListsEveryRequestAsHelpDoes() throws IOException, JsonParserException {
        String manual = Files.readString(Path.of("..", "docs", "requests.md")).replace("\\|", "|");
        for (Object usage : JsonParser.object().from(ask("help").get(0)).getArray("requests")) {
            assertTrue(manual.contains("`" + usage + "`"), usage::toString);
        }
    }

    private static void converse(String script) {
        Run.converse(script, "query", map);
    }

    private static List<String> ask(String requests) {
        return Run.withInput(requests, "query", map).exits(0).out().lines().toList();
    }
}
