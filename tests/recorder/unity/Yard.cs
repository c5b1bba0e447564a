// Yard FOLDER: exports a scene with a collider of each kind, and logs a walk over them, on a German machine.
using System;
using System.Globalization;
using System.IO;
using UnityEngine;
using UnityEngine.SceneManagement;

static class Yard
{
    static Transform At(float x, float y, float z) => new Transform { position = new Vector3(x, y, z) };

    static void BuildScene()
    {
        Transform turned = At(10, -0.5f, 0);
        turned.rotation.YawDegrees = 90;
        turned.lossyScale = new Vector3(2, 1, 10);
        Transform mirrored = At(30, 0, 0);
        mirrored.lossyScale = new Vector3(-1, 1, 1);
        var ramp = new Mesh
        {
            vertices = new[] { new Vector3(0, 0, 0), new Vector3(0, 0, 4), new Vector3(4, 0, 0) },
            triangles = new[] { 0, 1, 2 },
        };
        var hill = new TerrainData { heightmapResolution = 5, size = new Vector3(8, 4, 8) };
        SceneManager.Root.Colliders.AddRange(new Collider[]
        {
            new BoxCollider { transform = turned },
            new MeshCollider { transform = mirrored, sharedMesh = ramp },
            new SphereCollider { transform = At(40, 0, 0), radius = 1.5f },
            new CapsuleCollider { transform = At(50, 0, 0), radius = 1, height = 8, direction = 2 },
            new TerrainCollider { transform = At(60, 0, 0), terrainData = hill },
            new BoxCollider { isTrigger = true },
            new BoxCollider { enabled = false },
            new BoxCollider { attachedRigidbody = new Rigidbody() },
        });
    }

    static void Walk(Footfall.Log log)
    {
        log.Position(0, 14.5, 0, 0.5, yaw: 90.25, pitch: -0.0001, state: "run");
        log.Position(0.5, 29, 0, 1);
        log.Position(1, 40, 1.5, 0);
        log.Position(1, 6, 0, -0.5, enemy: "grunt 1");
        log.Event(1.25, "death", 50, 1, 3.25, "bow", 6, 0, -0.5, 1234.5, "said \"ouch\",\nand (1");
        log.Position(1.3, double.NaN, 0, 0);
        log.Event(1.4, "spawn", 64, 2, 4);
        log.Position(1.5, 64, 2, 4);
    }

    static void Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = new CultureInfo("de-DE");
        UnityEditor.EditorUtility.Folder = arguments[0];
        BuildScene();
        Footfall.LevelExport.Export();

        // Not disposed, as if the game had been killed.
        var log = Footfall.Log.InFolder(Path.Combine(arguments[0], "logs"), "Yard", "1.10", "Zoë, 007");
        Walk(log);
        log.Flush();

        var nowhere = Footfall.Log.InFolder(Path.Combine(arguments[0], "Yard.obj", "logs"), "Yard", "1.10");
        Walk(nowhere);
        nowhere.Dispose();
        Console.WriteLine("errors: " + (log.Error != null) + " " + (nowhere.Error != null));
    }
}
