// Tools > Footfall > Export Colliders as OBJ: writes what can be stood on in the open scenes, for
// `footfall import --frame unity --level FILE.obj`. It must lie in a folder called Editor.
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Footfall
{
    public static class LevelExport
    {
        const int RoundSides = 12;
        const int RoundRings = 6;
        const int MostTerrainCells = 256;

        [MenuItem("Tools/Footfall/Export Colliders as OBJ...")]
        public static void Export()
        {
            string path = EditorUtility.SaveFilePanel("Export colliders", "", SceneManager.GetActiveScene().name, "obj");
            if (string.IsNullOrEmpty(path)) return;
            var colliders = new List<Collider>();
            for (int i = 0; i < SceneManager.sceneCount; ++i)
            {
                Scene scene = SceneManager.GetSceneAt(i);
                if (!scene.isLoaded) continue;
                foreach (GameObject root in scene.GetRootGameObjects())
                    colliders.AddRange(root.GetComponentsInChildren<Collider>());
            }
            using (var file = new StreamWriter(path))
                Debug.Log("Footfall: wrote " + Write(colliders, file) + " colliders to " + path);
        }

        /// <summary>Leaves out triggers, and what is off or moved by physics. Returns how many it wrote.</summary>
        public static int Write(IEnumerable<Collider> colliders, TextWriter file)
        {
            var obj = new Obj(file);
            int written = 0;
            foreach (Collider collider in colliders)
            {
                bool loose = collider.attachedRigidbody != null && !collider.attachedRigidbody.isKinematic;
                if (collider.enabled && !collider.isTrigger && !loose && Add(collider, obj)) ++written;
            }
            return written;
        }

        static bool Add(Collider collider, Obj obj)
        {
            Transform transform = collider.transform;
            Vector3 scale = transform.lossyScale;
            float x = Mathf.Abs(scale.x), y = Mathf.Abs(scale.y), z = Mathf.Abs(scale.z);
            if (collider is BoxCollider box)
            {
                AddBox(box, obj);
            }
            else if (collider is MeshCollider mesh && mesh.sharedMesh != null)
            {
                obj.Add(transform, mesh.sharedMesh.vertices, mesh.sharedMesh.triangles);
            }
            else if (collider is SphereCollider sphere)
            {
                // Physics keeps round shapes round, at their largest scale.
                AddRound(transform, sphere.center, 1, sphere.radius * Mathf.Max(x, Mathf.Max(y, z)), 0, obj);
            }
            else if (collider is CapsuleCollider capsule)
            {
                float[] along = { x, y, z };
                int axis = capsule.direction;
                float radius = capsule.radius * Mathf.Max(along[(axis + 1) % 3], along[(axis + 2) % 3]);
                AddRound(transform, capsule.center, axis, radius, capsule.height * along[axis], obj);
            }
            else if (collider is TerrainCollider terrain && terrain.terrainData != null)
            {
                AddTerrain(transform.position, terrain.terrainData, obj);
            }
            else
            {
                return false;
            }
            return true;
        }

        static void AddBox(BoxCollider box, Obj obj)
        {
            var corners = new Vector3[8];
            for (int i = 0; i < corners.Length; ++i)
            {
                var side = new Vector3((i & 1) - 0.5f, (i >> 1 & 1) - 0.5f, (i >> 2) - 0.5f);
                corners[i] = box.center + new Vector3(side.x * Mathf.Abs(box.size.x), side.y * Mathf.Abs(box.size.y),
                                                      side.z * Mathf.Abs(box.size.z));
            }
            obj.Add(box.transform, corners, new[]
            {
                2, 6, 7, 2, 7, 3, 0, 1, 5, 0, 5, 4, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5,
            });
        }

        static void AddRound(Transform transform, Vector3 centre, int axis, float radius, float height, Obj obj)
        {
            float shaft = Mathf.Max(height / 2 - radius, 0);
            Vector3 middle = transform.TransformPoint(centre);
            // The equator comes twice, once for each cap.
            obj.AddGrid(RoundSides + 1, RoundRings + 2, (side, ring) =>
            {
                bool upper = ring > RoundRings / 2;
                float rise = Mathf.PI * ((upper ? ring - 1f : ring) / RoundRings - 0.5f);
                float turn = 2 * Mathf.PI * side / RoundSides;
                var local = new Vector3();
                local[axis] = radius * Mathf.Sin(rise) + (upper ? shaft : -shaft);
                local[(axis + 2) % 3] = radius * Mathf.Cos(rise) * Mathf.Cos(turn);
                local[(axis + 1) % 3] = radius * Mathf.Cos(rise) * Mathf.Sin(turn);
                return middle + transform.rotation * local;
            });
        }

        // A terrain is never turned or scaled.
        static void AddTerrain(Vector3 origin, TerrainData data, Obj obj)
        {
            int cells = System.Math.Min(data.heightmapResolution - 1, MostTerrainCells);
            obj.AddGrid(cells + 1, cells + 1, (column, row) =>
            {
                float u = (float)column / cells, v = (float)row / cells;
                return origin + new Vector3(u * data.size.x, data.GetInterpolatedHeight(u, v), v * data.size.z);
            });
        }

        /// <summary>Writes as Unity reads an OBJ, with X mirrored, so that the file lies right in other tools.</summary>
        sealed class Obj
        {
            readonly TextWriter file;
            int vertices;

            public Obj(TextWriter file) { this.file = file; }

            public void Add(Transform transform, Vector3[] corners, int[] triangles)
            {
                bool mirrored = transform.localToWorldMatrix.determinant < 0;
                Add(System.Array.ConvertAll(corners, corner => transform.TransformPoint(corner)), triangles, mirrored);
            }

            /// <summary>Faces up where columns run along X and rows along Z.</summary>
            public void AddGrid(int columns, int rows, System.Func<int, int, Vector3> corner)
            {
                var corners = new Vector3[columns * rows];
                var triangles = new List<int>();
                for (int i = 0; i < corners.Length; ++i)
                {
                    corners[i] = corner(i % columns, i / columns);
                    if (i % columns + 1 < columns && i / columns + 1 < rows)
                        triangles.AddRange(new[] { i, i + columns, i + columns + 1, i, i + columns + 1, i + 1 });
                }
                Add(corners, triangles.ToArray(), false);
            }

            void Add(Vector3[] corners, int[] triangles, bool mirrored)
            {
                foreach (Vector3 corner in corners) Line("v {0:0.####} {1:0.####} {2:0.####}", -corner.x, corner.y, corner.z);
                int second = mirrored ? 1 : 2;
                for (int i = 0; i + 2 < triangles.Length; i += 3)
                {
                    Line("f {0} {1} {2}", vertices + 1 + triangles[i], vertices + 1 + triangles[i + second],
                         vertices + 1 + triangles[i + 3 - second]);
                }
                vertices += corners.Length;
            }

            void Line(string form, object a, object b, object c)
            {
                file.Write(string.Format(CultureInfo.InvariantCulture, form, a, b, c) + "\n");
            }
        }
    }
}
