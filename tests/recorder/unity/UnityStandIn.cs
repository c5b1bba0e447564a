// The little of Unity that the editor script uses, written from Unity's manual so that Mono can run the script.
// Transforms have no parents, and turn only about Y.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }

        public float this[int axis]
        {
            set { this = new Vector3(axis == 0 ? value : x, axis == 1 ? value : y, axis == 2 ? value : z); }
        }

        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
    }

    public struct Quaternion
    {
        public float YawDegrees;

        public static Vector3 operator *(Quaternion turn, Vector3 v)
        {
            float sin = Mathf.Sin(turn.YawDegrees * Mathf.PI / 180), cos = Mathf.Cos(turn.YawDegrees * Mathf.PI / 180);
            return new Vector3(cos * v.x + sin * v.z, v.y, cos * v.z - sin * v.x);
        }
    }

    public struct Matrix4x4 { public float determinant; }

    public static class Mathf
    {
        public const float PI = (float)Math.PI;
        public static float Abs(float value) => Math.Abs(value);
        public static float Max(float a, float b) => Math.Max(a, b);
        public static float Sin(float angle) => (float)Math.Sin(angle);
        public static float Cos(float angle) => (float)Math.Cos(angle);
    }

    public class Transform
    {
        public Vector3 position, lossyScale = new Vector3(1, 1, 1);
        public Quaternion rotation;

        public Matrix4x4 localToWorldMatrix => new Matrix4x4 { determinant = lossyScale.x * lossyScale.y * lossyScale.z };

        public Vector3 TransformPoint(Vector3 v) =>
            position + rotation * new Vector3(v.x * lossyScale.x, v.y * lossyScale.y, v.z * lossyScale.z);
    }

    public class Rigidbody { public bool isKinematic; }
    public class Mesh { public Vector3[] vertices; public int[] triangles; }

    public class TerrainData
    {
        public int heightmapResolution;
        public Vector3 size;

        public float GetInterpolatedHeight(float u, float v) => size.y * u;
    }

    public class Collider
    {
        public Transform transform = new Transform();
        public Rigidbody attachedRigidbody;
        public bool enabled = true, isTrigger;
    }

    public class BoxCollider : Collider { public Vector3 center, size = new Vector3(1, 1, 1); }
    public class SphereCollider : Collider { public Vector3 center; public float radius; }
    public class CapsuleCollider : Collider { public Vector3 center; public float radius, height; public int direction; }
    public class MeshCollider : Collider { public Mesh sharedMesh; }
    public class TerrainCollider : Collider { public TerrainData terrainData; }

    public class GameObject
    {
        public List<Collider> Colliders = new List<Collider>();

        public T[] GetComponentsInChildren<T>() => Colliders.OfType<T>().ToArray();
    }

    public static class Debug
    {
        public static void Log(string message) => Console.WriteLine(message);
    }
}

namespace UnityEngine.SceneManagement
{
    public struct Scene
    {
        public string name => "Yard";
        public bool isLoaded => true;

        public GameObject[] GetRootGameObjects() => new[] { SceneManager.Root };
    }

    public static class SceneManager
    {
        public static readonly GameObject Root = new GameObject();

        public static int sceneCount => 1;
        public static Scene GetSceneAt(int index) => new Scene();
        public static Scene GetActiveScene() => new Scene();
    }
}

namespace UnityEditor
{
    public class MenuItem : Attribute
    {
        public MenuItem(string path) { }
    }

    public static class EditorUtility
    {
        public static string Folder;

        public static string SaveFilePanel(string title, string folder, string name, string ending) =>
            System.IO.Path.Combine(Folder, name + "." + ending);
    }
}
