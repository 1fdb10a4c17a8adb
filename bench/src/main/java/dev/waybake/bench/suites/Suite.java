package dev.waybake.bench.suites;

import dev.waybake.bench.measure.Findings;
import dev.waybake.bench.report.Report;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A group of measurements with their targets. */
public interface Suite {
    void measure(Lab lab) throws IOException, InterruptedException;

    void report(Lab lab, Findings found, Report report);

    /** The names of the parts that {@code --only} can pick. */
    default List<String> parts() {
        return List.of();
    }

    /** Every suite by its name. */
    static Map<String, Suite> all() {
        Map<String, Suite> all = new LinkedHashMap<>();
        all.put("routes", new RouteSuite());
        all.put("profiles", new ProfileSuite());
        all.put("terrain", new TerrainSuite());
        all.put("distances", new DistanceSuite());
        all.put("edits", new EditSuite());
        all.put("live", new LiveSuite());
        all.put("calls", new CallSuite());
        all.put("games", new GameSuite());
        all.put("behaviours", new BehaviourSuite());
        all.put("traffic", new TrafficSuite());
        all.put("bake", new BakeSuite());
        all.put("load", new LoadSuite());
        all.put("first", new FirstQuerySuite());
        all.put("import", new ImportSuite());
        all.put("startup", new StartupSuite());
        return all;
    }
}
