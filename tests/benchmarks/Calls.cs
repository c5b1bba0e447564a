// Times the C# binding as recorder_calls.cpp times the C calls: 200 in each frame, with a sleep between frames.
using System;
using System.Diagnostics;
using System.Threading;
using Footfall;

static class Calls
{
    static void Time(string name, Action<double> call)
    {
        const int frames = 300, calls = 200;
        var costs = new double[frames];
        for (int frame = 0; frame < frames; ++frame)
        {
            long start = Stopwatch.GetTimestamp();
            for (int i = 0; i < calls; ++i) call((frame * calls + i) / 1000.0);
            costs[frame] = (Stopwatch.GetTimestamp() - start) * 1e9 / Stopwatch.Frequency / calls;
            Thread.Sleep(16);
        }
        Array.Sort(costs);
        Console.WriteLine("C# {0,-10} median {1:F0} ns a call", name, costs[frames / 2]);
    }

    static void Main(string[] arguments)
    {
        using (var recorder = new Recorder(arguments[0], "bench", "1"))
        {
            uint walker = recorder.Actor("walker"), runner = recorder.Actor("runner");
            Time("Position", t => recorder.Position(walker, t, t, 1, 2));
            Time("Pose", t => recorder.Pose(runner, t, t, 1, 2, 90, 0, "sprint"));
            Time("Event", t => recorder.Event(runner, t, "jump", t, 1, 2));
        }
    }
}
