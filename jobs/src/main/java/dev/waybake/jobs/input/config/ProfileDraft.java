package dev.waybake.jobs.input.config;

import dev.waybake.jobs.input.lists.PlacedLink;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import java.io.Serializable;
import java.util.List;

/**
 * A profile whose links have yet to be checked against a map.
 *
 * @param rules all but the links
 * @param links the links, with their places
 */
record ProfileDraft(Profile rules, List<PlacedLink> links) implements Serializable {
    Profile on(MapInfo map) {
        map.checkProfile(rules);
        return rules.withLinks(linksOn(map));
    }

    List<Link> linksOn(MapInfo map) {
        return links.stream().flatMap(link -> link.on(map).stream()).toList();
    }
}
