package dev.enfilade.bench;

import dev.enfilade.geometry.Outline;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;

/** Times CGAL's straight skeleton, through a small C++ program, to compare ours with. */
final class CgalSkeleton {
    private static final Path SOURCE = Path.of("src", "test", "cpp", "cgal_skeleton.cpp");
    private static final Path PROGRAM = Inputs.WORK.resolve("cgal-skeleton");

    private CgalSkeleton() {}

    static boolean isInstalled() throws IOException, InterruptedException {
        return Programs.isInstalled("g++")
                && Programs.run("#include <CGAL/version.h>\n", "g++", "-E", "-x", "c++", "-")
                                .status()
                        == 0;
    }

    /** The best of five runs. */
    static double milliseconds(Outline outline) throws IOException, InterruptedException {
        if (PROGRAM.toFile().lastModified() < SOURCE.toFile().lastModified()) {
            Programs.output("", "g++", "-O2", "-DNDEBUG", SOURCE, "-o", PROGRAM, "-lgmp", "-lmpfr");
        }
        String rings = outline.oriented().rings().stream()
                .map(ring -> ring.size() + " "
                        + ring.stream()
                                .map(corner -> corner.x() + " " + corner.y())
                                .collect(Collectors.joining(" ")))
                .collect(Collectors.joining("\n"));
        return Double.parseDouble(Programs.output(rings, PROGRAM));
    }
}
