#pragma once

namespace marrow::neural {

/// The skeleton generator: an encoder over the nodes of a body, and a decoder that writes one joint in each step.
///
/// Inputs:  "nodes" [batch, nodes, nodeFacts], each starting with `nodeVectors` vectors, its position first, and "ways"
///          [batch, nodes, nodes], the distances between them through the body. A cache needs these two only at the
///          start of its sequences. The rest may be absent, or cover only the first rows of the batch:
///          "words" [rows, steps, wordsPerStep], integers below `vocabulary` that say what each step asks for;
///          "steps" [rows, steps, stepFacts], each starting with a first guess at the joint;
///          "near" [rows, steps], the node nearest to that guess;
///          "relations" [rows, steps, relations, nodes], of each node to what has been written.
/// Outputs: "choice" [rows, steps, kinds + 1], "count" [rows, steps, counts] and "parent" [rows, steps, kinds], as the
///          logarithms of probabilities; and the joint as a mixture, with "votes" [rows, steps, 3, nodes], the
///          logarithms of their "shares" [rows, steps, nodes] and that of its "spread" [rows, steps].
///          For each row without steps, "axes" [2, 3]: up and forward, each as long as it is sure (the concentration
///          of a von Mises-Fisher distribution).
/// Targets: "choice", "count" and "parent" as integers, -1 where not asked; "joints" [rows, steps, 3] with
///          "joint_weights"; "axes" of unit length; and for each node its "node_kinds" and "node_offsets" to its bone.
struct GeneratorLayout {
    static constexpr int nodeFacts = 48, nodeVectors = 5, stepFacts = 18, relations = 8;
    static constexpr int wordsPerStep = 6, wordsPerPlace = 14, vocabulary = wordsPerStep * wordsPerPlace;
    static constexpr int kinds = 13, counts = 10;
};

} // namespace marrow::neural
