package dev.waybake.jobs.cli;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonWriter;
import dev.waybake.internal.util.Sizes;
import dev.waybake.jobs.bake.MapResult;
import dev.waybake.jobs.bake.Outcome;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** What a bake prints at its end: stage times and table sizes. */
record BakeReport(List<BakeProgress.Stage> stages, List<Outcome> baked, List<String> failed, double seconds) {
    static BakeReport of(List<BakeProgress.Stage> stages, List<MapResult> results, double seconds) {
        return new BakeReport(
                stages,
                results.stream()
                        .map(MapResult::outcome)
                        .filter(Objects::nonNull)
                        .toList(),
                results.stream()
                        .filter(result -> result.outcome() == null)
                        .map(MapResult::name)
                        .toList(),
                seconds);
    }

    void printText(PrintWriter out) {
        int width = stages.stream().mapToInt(stage -> stage.name().length()).reduce(20, Math::max);
        String name = "%-" + width + "s";
        if (!stages.isEmpty()) {
            out.printf(Locale.ROOT, name + " %7s %9s %9s%n", "Stage", "Steps", "Time", "Work");
        }
        Map<String, BakeProgress.Stage> byName = new LinkedHashMap<>();
        stages.forEach(stage -> byName.merge(stage.name(), stage, BakeProgress.Stage::plus));
        for (BakeProgress.Stage stage : byName.values()) {
            out.printf(
                    Locale.ROOT,
                    name + " %7d %7.2f s %7.2f s%n",
                    stage.name(),
                    stage.steps(),
                    stage.seconds(),
                    stage.work());
        }
        if (baked.size() == 1 && failed.isEmpty()) {
            out.printf(Locale.ROOT, name + " %17s%n", "Table", "On disk");
            baked.get(0)
                    .tableBytes()
                    .forEach((table, bytes) -> out.printf(Locale.ROOT, name + " %17s%n", table, Sizes.format(bytes)));
        }
        baked.forEach(outcome -> out.println(line(outcome)));
        out.printf(Locale.ROOT, "Baked %d map%s in %.1f s", baked.size(), baked.size() == 1 ? "" : "s", seconds);
        out.println(failed.isEmpty() ? "" : "; failed: " + String.join(", ", failed));
    }

    void printJson(PrintWriter out) {
        JsonObject json = new JsonObject();
        json.put("seconds", seconds);
        json.put("stages", stages.stream().map(BakeReport::json).toList());
        json.put("maps", baked.stream().map(BakeReport::json).toList());
        json.put("failed", failed);
        out.println(JsonWriter.string(json));
    }

    private static String line(Outcome outcome) {
        String reused = outcome.reusedSteps() > 0 ? ", " + outcome.reusedSteps() + " steps reused" : "";
        return outcome.location() + ": " + Sizes.format(outcome.diskBytes()) + " on disk, "
                + Sizes.format(outcome.loadedBytes()) + " loaded" + (outcome.unchanged() ? ", unchanged" : reused)
                + ", digest " + outcome.digest();
    }

    private static JsonObject json(BakeProgress.Stage stage) {
        return JsonObject.builder()
                .value("name", stage.name())
                .value("steps", stage.steps())
                .value("seconds", stage.seconds())
                .value("work_seconds", stage.work())
                .value("longest_step_seconds", stage.longest())
                .done();
    }

    private static JsonObject json(Outcome outcome) {
        return JsonObject.builder()
                .value("out", outcome.location())
                .value("digest", outcome.digest())
                .value("unchanged", outcome.unchanged())
                .value("reused_steps", outcome.reusedSteps())
                .value("disk_bytes", outcome.diskBytes())
                .value("loaded_bytes", outcome.loadedBytes())
                .object("table_bytes", outcome.tableBytes())
                .done();
    }
}
