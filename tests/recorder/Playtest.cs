// Uses every call of the C# binding. embedding_test.cpp checks what it prints and stores.
using System;
using System.Threading;
using Footfall;

static class Playtest
{
    static void Main(string[] arguments)
    {
        using (var recorder = new Recorder(arguments[0], "caf\u00e9", "v1"))
        {
            if (!recorder.IsOpen) Console.WriteLine("not open: " + recorder.Error);
            recorder.WaitWhenFull(true);
            recorder.Frame("unity", 0.5);
            recorder.Tag("room", "\u65e5\u672c");
            recorder.LevelMesh(new float[] { 0, 0, 0, 0, 0, 1, 1, 0, 0 }, new[] { 0, 1, 2 }, Surface.Hazard);
            recorder.LevelMarker("spawn", "west", new Place(1, 2, 3));
            recorder.LevelZone("bank", new Place(), new Place(4, 5, 6));
            recorder.LevelPicture(new byte[] { 1, 2 }, new Place(), new Place(4, 5, 6));

            uint runner = recorder.Actor("runner"), guard = recorder.Actor("guard");
            recorder.Describe(runner, "p1", "human", "red");
            recorder.Describe(guard, role: "enemy");
            recorder.Position(runner, 0, 1, 2, 3);
            recorder.Break(runner);
            recorder.Pose(runner, 1, 4, 5, 6, 90, -10, "slide");
            recorder.Number(runner, 1, "health", 75.5);
            recorder.Event(runner, 0, "jump", 1, 2, 3);
            var details = new Details { Weapon = "bow", OtherActor = guard, OtherPlace = new Place(7, 8, 9), Value = 25 };
            recorder.Event(runner, 1, "death", 4, 5, 6, details.Field("cause", "weapon").Field("streak", 3));

            long before = 0;
            for (int frame = 0; frame <= 20000; ++frame)
            {
                recorder.Pose(guard, frame, 0, 0, 0, 0, 0, "patrol");
                recorder.Event(guard, frame, "step", 0, 0, 0, details.Clear().Field("foot", "left"));
                if (frame == 0) before = GC.GetAllocatedBytesForCurrentThread();
            }
            Console.WriteLine("garbage " + (GC.GetAllocatedBytesForCurrentThread() - before));

            recorder.Position(runner, double.NaN, 0, 0, 0);
            recorder.Event(runner, 0, new string('\u65e5', 1000000), 0, 0, 0);
            recorder.Flush();
            Console.WriteLine("skipped " + recorder.Counters.Skipped + ": " + recorder.Error);

            // Engines go on calling from other threads while they shut down.
            uint late = recorder.Actor("late");
            var straggler = new Thread(() => { for (int i = 0; i < 1000000; ++i) recorder.Position(late, i, 0, 0, 0); });
            straggler.Start();
            Thread.Sleep(5);
            Console.WriteLine("closed " + recorder.Close());
            straggler.Join();
        }
    }
}
