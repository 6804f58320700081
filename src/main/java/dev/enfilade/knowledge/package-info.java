/** Common sense about rooms, equipment and activities, after Zhang, Schaumann, Faloutsos and Kapadia, “Knowledge-Powered Inference of Crowd Behaviors in Semantically Rich Environments”. */
@NullMarked
package dev.enfilade.knowledge;

import org.jspecify.annotations.NullMarked;
