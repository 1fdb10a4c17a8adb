package dev.waybake.jobs.input.ldtk;

import dev.waybake.jobs.input.ImportOptions.Setting;
import dev.waybake.jobs.input.LayerNames;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.JsonTree;
import dev.waybake.jobs.input.tree.Node;
import java.util.List;
import java.util.stream.Stream;

/**
 * A level as the project file lists it.
 *
 * @param world the world that holds it, which in a project of one world is the project
 * @param node its entry
 */
record Level(Node world, Node node) {
    static List<Level> allOf(Node project) {
        return Stream.concat(Stream.of(project), project.get("worlds").children().stream())
                .flatMap(world -> world.get("levels").children().stream().map(level -> new Level(world, level)))
                .toList();
    }

    /** The one level or the whole world that {@code --level} names; without it, the only world. */
    static List<Level> chosen(Node project, MapImport job) {
        List<Level> all = allOf(project);
        if (all.isEmpty()) {
            throw job.refuse("the project has no levels; add one in LDtk");
        }
        List<String> worlds = all.stream().map(Level::worldName).distinct().toList();
        String choices = "The worlds are " + LayerNames.quoted(worlds) + " and the levels "
                + LayerNames.quoted(all.stream().map(Level::name).distinct().toList());
        String option = job.options().get(Setting.LEVEL);
        if (option == null) {
            if (worlds.size() > 1) {
                throw job.refuse("the project has " + worlds.size() + " worlds; pick a world or a level, as in --level "
                        + worlds.get(0) + ". " + choices);
            }
            return all;
        }
        List<Level> named =
                all.stream().filter(level -> level.answersTo(option)).toList();
        if (named.size() > 1) {
            throw job.refuse("several levels are named " + Words.quote(option) + "; give --level one of "
                    + LayerNames.quoted(named.stream().map(Level::fullName).toList()));
        }
        List<Level> found = named.isEmpty()
                ? all.stream()
                        .filter(level -> level.worldName().equalsIgnoreCase(option))
                        .toList()
                : named;
        if (found.isEmpty()) {
            throw job.refuse("--level " + Words.quote(option) + " is no level or world. " + choices);
        }
        return found;
    }

    String name() {
        return node.get("identifier").text();
    }

    String worldName() {
        return world.get("identifier").text("World");
    }

    /** Its layers, from its own file if it has one. */
    List<Node> readLayers(MapImport job) {
        String path = node.get("externalRelPath").text("").replace('\\', '/');
        Node layers = node.get("layerInstances");
        if (layers.isPresent() || path.isEmpty()) {
            return layers.children();
        }
        return JsonTree.read(job.dependency(path, "level file"))
                .get("layerInstances")
                .children();
    }

    private String fullName() {
        return worldName() + "/" + name();
    }

    private boolean answersTo(String option) {
        return Stream.of(name(), fullName(), node.get("iid").text(name())).anyMatch(option::equalsIgnoreCase);
    }
}
