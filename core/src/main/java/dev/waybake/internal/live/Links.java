package dev.waybake.internal.live;

import dev.waybake.internal.edit.CellSet;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.map.Link;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A profile's unedited links, those that end on a wall included, since an edit may open it. It is immutable. */
public final class Links {
    final UsableLinks index;

    /** The cells that are an end of a link. */
    final CellSet ends = new CellSet();

    Links(UsableLinks index) {
        this.index = index;
        for (Link link : index.all()) {
            ends.add(index.from(link));
            ends.add(index.to(link));
        }
    }

    @Nullable
    Link between(int from, int to) {
        List<Link> leaving = index.at(from, false);
        for (int i = 0; i < leaving.size(); i++) {
            if (index.to(leaving.get(i)) == to) {
                return leaving.get(i);
            }
        }
        return null;
    }
}
